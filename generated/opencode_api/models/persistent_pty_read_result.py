from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyReadResult(Model):
    _wire: ClassVar = {
        "cwd": "cwd",
        "foreground_process": "foregroundProcess",
        "pty_id": "ptyID",
        "screen": "screen",
        "title": "title",
    }
    _required: ClassVar = ("foreground_process",)

    cwd: str
    foreground_process: str | None
    pty_id: str
    screen: _models.PersistentPtyReadScreen
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyReadResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "PersistentPtyReadResult.cwd")
        value = data.get("foregroundProcess")
        self.foreground_process = (
            value
            if type(value) is str or value is None
            else mismatch(value, "PersistentPtyReadResult.foreground_process")
        )
        value = data.get("ptyID")
        self.pty_id = value if type(value) is str else mismatch(value, "PersistentPtyReadResult.pty_id")
        value = data.get("screen")
        self.screen = _models.PersistentPtyReadScreen.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "PersistentPtyReadResult.title")
        return self
