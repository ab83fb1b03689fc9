from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoTransform(Model):
    _wire: ClassVar = {"options": "options", "sampling": "sampling"}

    options: dict[str, Any] | None = None
    sampling: _models.ModelInfoTransformSampling | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoTransform")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("options")
        self.options = value if type(value) is dict or value is None else mismatch(value, "ModelInfoTransform.options")
        value = data.get("sampling")
        self.sampling = None if value is None else _models.ModelInfoTransformSampling.from_dict(value)
        return self
