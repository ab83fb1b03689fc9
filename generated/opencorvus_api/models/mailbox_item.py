from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MailboxItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "attention": "attention",
        "body": "body",
        "category": "category",
        "created_at": "createdAt",
        "event_type": "eventType",
        "evidence_locators": "evidenceLocators",
        "order_key": "orderKey",
        "source_agent_id": "sourceAgentID",
        "subject": "subject",
        "task_directory": "taskDirectory",
        "task_id": "taskID",
        "task_title": "taskTitle",
        "archived_at": "archivedAt",
        "expert_squad_id": "expertSquadID",
        "progress": "progress",
        "read_at": "readAt",
        "session_id": "sessionID",
    }

    id: str
    attention: bool
    body: str
    category: Literal["progress", "status", "notification"] | str
    created_at: int
    event_type: str
    evidence_locators: list[_models.EvidenceLocator]
    order_key: str
    source_agent_id: str
    subject: str
    task_directory: str
    task_id: str
    task_title: str
    archived_at: int | None = None
    expert_squad_id: str | None = None
    progress: float | None = None
    read_at: int | None = None
    session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MailboxItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "MailboxItem.id")
        value = data.get("attention")
        self.attention = value if type(value) is bool else mismatch(value, "MailboxItem.attention")
        value = data.get("body")
        self.body = value if type(value) is str else mismatch(value, "MailboxItem.body")
        value = data.get("category")
        self.category = value if type(value) is str else mismatch(value, "MailboxItem.category")
        value = data.get("createdAt")
        self.created_at = value if type(value) in NUMBER else mismatch(value, "MailboxItem.created_at")
        value = data.get("eventType")
        self.event_type = value if type(value) is str else mismatch(value, "MailboxItem.event_type")
        value = data.get("evidenceLocators")
        self.evidence_locators = (
            [_unions.evidence_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "MailboxItem.evidence_locators")
        )
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "MailboxItem.order_key")
        value = data.get("sourceAgentID")
        self.source_agent_id = value if type(value) is str else mismatch(value, "MailboxItem.source_agent_id")
        value = data.get("subject")
        self.subject = value if type(value) is str else mismatch(value, "MailboxItem.subject")
        value = data.get("taskDirectory")
        self.task_directory = value if type(value) is str else mismatch(value, "MailboxItem.task_directory")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "MailboxItem.task_id")
        value = data.get("taskTitle")
        self.task_title = value if type(value) is str else mismatch(value, "MailboxItem.task_title")
        value = data.get("archivedAt")
        self.archived_at = (
            value if type(value) in NUMBER or value is None else mismatch(value, "MailboxItem.archived_at")
        )
        value = data.get("expertSquadID")
        self.expert_squad_id = (
            value if type(value) is str or value is None else mismatch(value, "MailboxItem.expert_squad_id")
        )
        value = data.get("progress")
        self.progress = value if type(value) in NUMBER or value is None else mismatch(value, "MailboxItem.progress")
        value = data.get("readAt")
        self.read_at = value if type(value) in NUMBER or value is None else mismatch(value, "MailboxItem.read_at")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "MailboxItem.session_id")
        return self
