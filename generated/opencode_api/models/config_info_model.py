from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoModel(Model):
    _wire: ClassVar = {"model": "model", "provider_id": "providerID", "variant": "variant"}

    model: str
    provider_id: str
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("model")
        self.model = value if type(value) is str else mismatch(value, "ConfigInfoModel.model")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ConfigInfoModel.provider_id")
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "ConfigInfoModel.variant")
        return self
