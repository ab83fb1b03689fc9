from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionQueryTaskArtifactsQuery(Model):
    _wire: ClassVar = {"text": "text", "mode": "mode"}

    text: str
    mode: Literal["substring", "fuzzy"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionQueryTaskArtifactsQuery")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "ControlActionQueryTaskArtifactsQuery.text")
        value = data.get("mode")
        self.mode = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ControlActionQueryTaskArtifactsQuery.mode")
        )
        return self
