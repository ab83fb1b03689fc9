from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "args": "args",
        "command": "command",
        "cwd": "cwd",
        "foreground_process": "foregroundProcess",
        "output": "output",
        "pid": "pid",
        "session_id": "sessionID",
        "size": "size",
        "status": "status",
        "title": "title",
        "user_title": "userTitle",
        "exit_code": "exitCode",
    }
    _required: ClassVar = (
        "foreground_process",
        "user_title",
    )

    id: str
    args: list[str]
    command: str
    cwd: str
    foreground_process: str | None
    output: _models.PersistentPtyInfoOutput
    pid: int
    session_id: str
    size: _models.PersistentPtyInfoSize
    status: Literal["running", "exited"] | str
    title: str
    user_title: str | None
    exit_code: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PersistentPtyInfo.id")
        value = data.get("args")
        self.args = (
            [item if type(item) is str else mismatch(item, "PersistentPtyInfo.args") for item in value]
            if type(value) is list
            else mismatch(value, "PersistentPtyInfo.args")
        )
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "PersistentPtyInfo.command")
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "PersistentPtyInfo.cwd")
        value = data.get("foregroundProcess")
        self.foreground_process = (
            value if type(value) is str or value is None else mismatch(value, "PersistentPtyInfo.foreground_process")
        )
        value = data.get("output")
        self.output = _models.PersistentPtyInfoOutput.from_dict(value)
        value = data.get("pid")
        self.pid = value if type(value) in NUMBER else mismatch(value, "PersistentPtyInfo.pid")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PersistentPtyInfo.session_id")
        value = data.get("size")
        self.size = _models.PersistentPtyInfoSize.from_dict(value)
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "PersistentPtyInfo.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "PersistentPtyInfo.title")
        value = data.get("userTitle")
        self.user_title = (
            value if type(value) is str or value is None else mismatch(value, "PersistentPtyInfo.user_title")
        )
        value = data.get("exitCode")
        self.exit_code = (
            value if type(value) in NUMBER or value is None else mismatch(value, "PersistentPtyInfo.exit_code")
        )
        return self
