from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayControlActionResult(Model):
    _wire: ClassVar = {"metadata": "metadata", "output": "output", "title": "title"}

    metadata: dict[str, Any]
    output: str
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayControlActionResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("metadata")
        self.metadata = value if type(value) is dict else mismatch(value, "GatewayControlActionResult.metadata")
        value = data.get("output")
        self.output = value if type(value) is str else mismatch(value, "GatewayControlActionResult.output")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "GatewayControlActionResult.title")
        return self
