from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkflowBindingVirtualWorkflow(Model):
    _wire: ClassVar = {
        "kind": "kind",
        "nodes": "nodes",
        "package_revision": "package_revision",
        "workflow_id": "workflow_id",
    }

    kind: Literal["virtual_workflow"] = "virtual_workflow"
    nodes: list[_models.WorkflowBindingVirtualWorkflowNode]
    package_revision: _models.TaskPackageRevisionBinding
    workflow_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkflowBindingVirtualWorkflow")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "WorkflowBindingVirtualWorkflow.kind")
        value = data.get("nodes")
        self.nodes = (
            [_models.WorkflowBindingVirtualWorkflowNode.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "WorkflowBindingVirtualWorkflow.nodes")
        )
        value = data.get("package_revision")
        self.package_revision = _models.TaskPackageRevisionBinding.from_dict(value)
        value = data.get("workflow_id")
        self.workflow_id = (
            value if type(value) is str else mismatch(value, "WorkflowBindingVirtualWorkflow.workflow_id")
        )
        return self
