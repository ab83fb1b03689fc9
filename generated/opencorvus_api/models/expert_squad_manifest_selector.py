from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadManifestSelector(Model):
    _wire: ClassVar = {"instructions": "instructions", "selection_guidance": "selection_guidance", "summary": "summary"}

    instructions: Literal["selector.md"] = "selector.md"
    selection_guidance: str
    summary: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadManifestSelector")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("instructions")
        self.instructions = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadManifestSelector.instructions")
        )
        value = data.get("selection_guidance")
        self.selection_guidance = (
            value if type(value) is str else mismatch(value, "ExpertSquadManifestSelector.selection_guidance")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "ExpertSquadManifestSelector.summary")
        return self
