from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionTopology(Model):
    _wire: ClassVar = {
        "edges": "edges",
        "nodes": "nodes",
        "task_id": "taskID",
        "top_level_session_ids": "topLevelSessionIDs",
        "root_session_id": "rootSessionID",
    }

    edges: list[_models.SessionTopologyEdge]
    nodes: list[_models.SessionTopologyNode]
    task_id: str
    top_level_session_ids: list[str]
    root_session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionTopology")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("edges")
        self.edges = (
            [_models.SessionTopologyEdge.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionTopology.edges")
        )
        value = data.get("nodes")
        self.nodes = (
            [_models.SessionTopologyNode.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionTopology.nodes")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "SessionTopology.task_id")
        value = data.get("topLevelSessionIDs")
        self.top_level_session_ids = (
            [item if type(item) is str else mismatch(item, "SessionTopology.top_level_session_ids") for item in value]
            if type(value) is list
            else mismatch(value, "SessionTopology.top_level_session_ids")
        )
        value = data.get("rootSessionID")
        self.root_session_id = (
            value if type(value) is str or value is None else mismatch(value, "SessionTopology.root_session_id")
        )
        return self
