from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMappingAgent(Model):
    _wire: ClassVar = {"base_role": "base_role"}

    base_role: (
        Literal[
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "architect",
            "goal-workload-analyst",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "frontend-design",
            "visual-qa",
            "integrity",
            "fact-check",
        ]
        | str
    )

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMappingAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("base_role")
        self.base_role = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMappingAgent.base_role")
        )
        return self
