from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkflowBindingVirtualWorkflowNode(Model):
    _wire: ClassVar = {"agent_id": "agent_id", "depends_on": "depends_on", "node_id": "node_id"}

    agent_id: str
    depends_on: list[str]
    node_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkflowBindingVirtualWorkflowNode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = value if type(value) is str else mismatch(value, "WorkflowBindingVirtualWorkflowNode.agent_id")
        value = data.get("depends_on")
        self.depends_on = (
            [
                item if type(item) is str else mismatch(item, "WorkflowBindingVirtualWorkflowNode.depends_on")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "WorkflowBindingVirtualWorkflowNode.depends_on")
        )
        value = data.get("node_id")
        self.node_id = value if type(value) is str else mismatch(value, "WorkflowBindingVirtualWorkflowNode.node_id")
        return self
