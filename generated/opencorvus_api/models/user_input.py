from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UserInput(Model):
    _wire: ClassVar = {"surface": "surface", "text": "text", "structured": "structured"}

    surface: str
    text: str
    structured: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UserInput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("surface")
        self.surface = value if type(value) is str else mismatch(value, "UserInput.surface")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "UserInput.text")
        value = data.get("structured")
        self.structured = value if type(value) is dict or value is None else mismatch(value, "UserInput.structured")
        return self
