from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PanelKnowledgeMemoryResult(Model):
    _wire: ClassVar = {"content": "content", "file": "file"}

    content: str
    file: _models.PanelKnowledgeMemoryListItem

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PanelKnowledgeMemoryResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "PanelKnowledgeMemoryResult.content")
        value = data.get("file")
        self.file = _models.PanelKnowledgeMemoryListItem.from_dict(value)
        return self
