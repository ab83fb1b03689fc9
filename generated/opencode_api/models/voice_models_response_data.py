from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VoiceModelsResponseData(Model):
    _wire: ClassVar = {"models": "models", "default": "default"}

    models: list[_models.VoiceModel]
    default: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VoiceModelsResponseData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("models")
        self.models = (
            [_models.VoiceModel.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "VoiceModelsResponseData.models")
        )
        value = data.get("default")
        self.default = (
            value if type(value) is str or value is None else mismatch(value, "VoiceModelsResponseData.default")
        )
        return self
