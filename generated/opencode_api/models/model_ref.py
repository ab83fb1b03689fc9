from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelRef(Model):
    _wire: ClassVar = {"id": "id", "provider_id": "providerID", "variant": "variant"}

    id: str
    provider_id: str
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelRef")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ModelRef.id")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ModelRef.provider_id")
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "ModelRef.variant")
        return self
