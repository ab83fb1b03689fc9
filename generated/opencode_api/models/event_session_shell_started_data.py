from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionShellStartedData(Model):
    _wire: ClassVar = {"session_id": "sessionID", "shell": "shell"}

    session_id: str
    shell: _models.ShellInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionShellStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionShellStartedData.session_id")
        value = data.get("shell")
        self.shell = _models.ShellInfo.from_dict(value)
        return self
