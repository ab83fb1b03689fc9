from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoTransformSampling(Model):
    _wire: ClassVar = {"temperature": "temperature", "top_k": "topK", "top_p": "topP"}

    temperature: float | None = None
    top_k: float | None = None
    top_p: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoTransformSampling")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("temperature")
        self.temperature = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelInfoTransformSampling.temperature")
        )
        value = data.get("topK")
        self.top_k = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ModelInfoTransformSampling.top_k")
        )
        value = data.get("topP")
        self.top_p = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ModelInfoTransformSampling.top_p")
        )
        return self
