from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsInfoWorkspace(Model):
    _wire: ClassVar = {"id": "id", "usage_url": "usageURL", "name": "name"}

    id: str
    usage_url: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsInfoWorkspace")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "UsageLimitsInfoWorkspace.id")
        value = data.get("usageURL")
        self.usage_url = value if type(value) is str else mismatch(value, "UsageLimitsInfoWorkspace.usage_url")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "UsageLimitsInfoWorkspace.name")
        return self
