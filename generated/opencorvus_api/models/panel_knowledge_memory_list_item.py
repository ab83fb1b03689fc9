from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelKnowledgeMemoryListItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "confidence": "confidence",
        "importance": "importance",
        "kind": "kind",
        "scope": "scope",
        "source": "source",
        "time_created": "timeCreated",
        "time_updated": "timeUpdated",
        "title": "title",
        "key": "key",
        "project_id": "projectId",
    }

    id: str
    confidence: float
    importance: float
    kind: str
    scope: str
    source: str
    time_created: float
    time_updated: float
    title: str
    key: str | None = None
    project_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelKnowledgeMemoryListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryListItem.id")
        value = data.get("confidence")
        self.confidence = value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemoryListItem.confidence")
        value = data.get("importance")
        self.importance = value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemoryListItem.importance")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryListItem.kind")
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryListItem.scope")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryListItem.source")
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemoryListItem.time_created")
        )
        value = data.get("timeUpdated")
        self.time_updated = (
            value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemoryListItem.time_updated")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryListItem.title")
        value = data.get("key")
        self.key = value if type(value) is str or value is None else mismatch(value, "PanelKnowledgeMemoryListItem.key")
        value = data.get("projectId")
        self.project_id = (
            value if type(value) is str or value is None else mismatch(value, "PanelKnowledgeMemoryListItem.project_id")
        )
        return self
