from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerRowChat(Model):
    _wire: ClassVar = {
        "id": "id",
        "created": "created",
        "directory": "directory",
        "experience": "experience",
        "kind": "kind",
        "pinned": "pinned",
        "session_id": "sessionID",
        "started": "started",
        "status": "status",
        "title": "title",
        "updated": "updated",
        "archived": "archived",
    }

    id: str
    created: float
    directory: str
    experience: Literal["chat", "work"] | str
    kind: Literal["chat"] = "chat"
    pinned: bool
    session_id: str
    started: float
    status: Literal["active", "idle", "terminal"] | str
    title: str
    updated: float
    archived: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerRowChat")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.id")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowChat.created")
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.directory")
        value = data.get("experience")
        self.experience = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.experience")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "WorkLedgerRowChat.kind")
        value = data.get("pinned")
        self.pinned = value if type(value) is bool else mismatch(value, "WorkLedgerRowChat.pinned")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.session_id")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowChat.started")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "WorkLedgerRowChat.title")
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "WorkLedgerRowChat.updated")
        value = data.get("archived")
        self.archived = (
            value if type(value) in NUMBER or value is None else mismatch(value, "WorkLedgerRowChat.archived")
        )
        return self
