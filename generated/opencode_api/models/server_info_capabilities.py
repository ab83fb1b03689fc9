from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ServerInfoCapabilities(Model):
    _wire: ClassVar = {"persistent_pty": "persistentPty"}

    persistent_pty: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ServerInfoCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("persistentPty")
        self.persistent_pty = (
            value if type(value) is bool or value is None else mismatch(value, "ServerInfoCapabilities.persistent_pty")
        )
        return self
