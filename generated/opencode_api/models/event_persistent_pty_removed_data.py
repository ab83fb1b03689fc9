from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventPersistentPtyRemovedData(Model):
    _wire: ClassVar = {"pty_id": "ptyID", "session_id": "sessionID"}

    pty_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventPersistentPtyRemovedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ptyID")
        self.pty_id = value if type(value) is str else mismatch(value, "EventPersistentPtyRemovedData.pty_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventPersistentPtyRemovedData.session_id")
        return self
