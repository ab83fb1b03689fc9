from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoExperimentalImageGenerate(Model):
    _wire: ClassVar = {"model": "model"}

    model: str | _models.ConfigInfoModel | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoExperimentalImageGenerate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("model")
        self.model = (
            value
            if type(value) is str or value is None
            else _models.ConfigInfoModel.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigInfoExperimentalImageGenerate.model")
        )
        return self
