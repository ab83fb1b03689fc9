from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PersistentPtyHandoff(Model):
    _wire: ClassVar = {
        "directory": "directory",
        "expires_at": "expiresAt",
        "instance_id": "instanceID",
        "ticket": "ticket",
    }

    directory: str
    expires_at: float
    instance_id: str
    ticket: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PersistentPtyHandoff")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "PersistentPtyHandoff.directory")
        value = data.get("expiresAt")
        self.expires_at = value if type(value) in NUMBER else mismatch(value, "PersistentPtyHandoff.expires_at")
        value = data.get("instanceID")
        self.instance_id = value if type(value) is str else mismatch(value, "PersistentPtyHandoff.instance_id")
        value = data.get("ticket")
        self.ticket = value if type(value) is str else mismatch(value, "PersistentPtyHandoff.ticket")
        return self
