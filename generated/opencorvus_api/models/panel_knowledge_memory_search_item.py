from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelKnowledgeMemorySearchItem(Model):
    _wire: ClassVar = {
        "chunk_id": "chunkId",
        "confidence": "confidence",
        "content": "content",
        "file_id": "fileId",
        "file_title": "fileTitle",
        "importance": "importance",
        "kind": "kind",
        "scope": "scope",
        "score": "score",
        "source": "source",
        "key": "key",
        "time_created": "timeCreated",
    }

    chunk_id: str
    confidence: float
    content: str
    file_id: str
    file_title: str
    importance: float
    kind: str
    scope: str
    score: float
    source: str
    key: str | None = None
    time_created: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelKnowledgeMemorySearchItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("chunkId")
        self.chunk_id = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.chunk_id")
        value = data.get("confidence")
        self.confidence = (
            value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemorySearchItem.confidence")
        )
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.content")
        value = data.get("fileId")
        self.file_id = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.file_id")
        value = data.get("fileTitle")
        self.file_title = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.file_title")
        value = data.get("importance")
        self.importance = (
            value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemorySearchItem.importance")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.kind")
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.scope")
        value = data.get("score")
        self.score = value if type(value) in NUMBER else mismatch(value, "PanelKnowledgeMemorySearchItem.score")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "PanelKnowledgeMemorySearchItem.source")
        value = data.get("key")
        self.key = (
            value if type(value) is str or value is None else mismatch(value, "PanelKnowledgeMemorySearchItem.key")
        )
        value = data.get("timeCreated")
        self.time_created = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "PanelKnowledgeMemorySearchItem.time_created")
        )
        return self
