from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionExpertSquadInspect(Model):
    _wire: ClassVar = {"id": "id", "action": "action", "workflow_cursor": "workflowCursor"}

    id: str
    action: Literal["expert_squad_inspect"] = "expert_squad_inspect"
    workflow_cursor: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionExpertSquadInspect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ControlActionExpertSquadInspect.id")
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionExpertSquadInspect.action")
        )
        value = data.get("workflowCursor")
        self.workflow_cursor = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ControlActionExpertSquadInspect.workflow_cursor")
        )
        return self
