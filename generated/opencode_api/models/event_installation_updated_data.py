from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventInstallationUpdatedData(Model):
    _wire: ClassVar = {"version": "version"}

    version: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventInstallationUpdatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "EventInstallationUpdatedData.version")
        return self
