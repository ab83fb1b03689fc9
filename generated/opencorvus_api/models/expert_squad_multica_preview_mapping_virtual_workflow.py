from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMappingVirtualWorkflow(Model):
    _wire: ClassVar = {"description": "description", "label": "label", "nodes": "nodes"}

    description: str
    label: str
    nodes: dict[str, _models.ExpertSquadMulticaPreviewMappingVirtualWorkflowNode]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMappingVirtualWorkflow")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("description")
        self.description = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflow.description")
        )
        value = data.get("label")
        self.label = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflow.label")
        )
        value = data.get("nodes")
        self.nodes = (
            {
                key: _models.ExpertSquadMulticaPreviewMappingVirtualWorkflowNode.from_dict(item)
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflow.nodes")
        )
        return self
