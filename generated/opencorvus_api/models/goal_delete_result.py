from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalDeleteResult(Model):
    _wire: ClassVar = {
        "goal_graph_projection_artifact_locator": "goalGraphProjectionArtifactLocator",
        "goal_id": "goalID",
        "supersede_of": "supersedeOf",
    }

    goal_graph_projection_artifact_locator: _models.EngineArtifactLocator
    goal_id: str
    supersede_of: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalDeleteResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("goalGraphProjectionArtifactLocator")
        self.goal_graph_projection_artifact_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("goalID")
        self.goal_id = value if type(value) is str else mismatch(value, "GoalDeleteResult.goal_id")
        value = data.get("supersedeOf")
        self.supersede_of = (
            value if type(value) is str or value is None else mismatch(value, "GoalDeleteResult.supersede_of")
        )
        return self
