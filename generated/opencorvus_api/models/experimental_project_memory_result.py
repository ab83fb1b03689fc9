from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalProjectMemoryResult(Model):
    _wire: ClassVar = {
        "content": "content",
        "dropped_pending_count": "droppedPendingCount",
        "filename": "filename",
        "pending_count": "pendingCount",
        "revision": "revision",
        "scope": "scope",
        "status": "status",
        "time_created": "timeCreated",
        "time_updated": "timeUpdated",
        "token_count": "tokenCount",
        "notice": "notice",
    }

    content: str
    dropped_pending_count: int
    filename: Literal["MEMORY.MD"] = "MEMORY.MD"
    pending_count: int
    revision: int
    scope: Literal["project"] = "project"
    status: str
    time_created: float
    time_updated: float
    token_count: int
    notice: Any = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalProjectMemoryResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "ExperimentalProjectMemoryResult.content")
        value = data.get("droppedPendingCount")
        self.dropped_pending_count = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.dropped_pending_count")
        )
        value = data.get("filename")
        self.filename = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExperimentalProjectMemoryResult.filename")
        )
        value = data.get("pendingCount")
        self.pending_count = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.pending_count")
        )
        value = data.get("revision")
        self.revision = value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.revision")
        value = data.get("scope")
        self.scope = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExperimentalProjectMemoryResult.scope")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ExperimentalProjectMemoryResult.status")
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.time_created")
        )
        value = data.get("timeUpdated")
        self.time_updated = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.time_updated")
        )
        value = data.get("tokenCount")
        self.token_count = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalProjectMemoryResult.token_count")
        )
        value = data.get("notice")
        self.notice = value
        return self
