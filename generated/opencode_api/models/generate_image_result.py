from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateImageResult(Model):
    _wire: ClassVar = {"images": "images", "cost": "cost", "native": "native", "tokens": "tokens"}

    images: list[_models.GenerateImageOutput]
    cost: float | None = None
    native: dict[str, Any] | None = None
    tokens: _models.GenerateUsage | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateImageResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("images")
        self.images = (
            [_models.GenerateImageOutput.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateImageResult.images")
        )
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER or value is None else mismatch(value, "GenerateImageResult.cost")
        value = data.get("native")
        self.native = value if type(value) is dict or value is None else mismatch(value, "GenerateImageResult.native")
        value = data.get("tokens")
        self.tokens = None if value is None else _models.GenerateUsage.from_dict(value)
        return self
