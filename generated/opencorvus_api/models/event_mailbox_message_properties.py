from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMailboxMessageProperties(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "attention": "attention",
        "body": "body",
        "category": "category",
        "expert_squad_id": "expertSquadID",
        "session_id": "sessionID",
        "subject": "subject",
        "summary": "summary",
        "task_id": "taskID",
        "evidence_locators": "evidenceLocators",
        "progress": "progress",
    }

    agent_id: str
    attention: bool
    body: str
    category: Literal["progress", "status", "notification"] | str
    expert_squad_id: str
    session_id: str
    subject: str
    summary: str
    task_id: str
    evidence_locators: list[_models.EvidenceLocator] | None = None
    progress: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMailboxMessageProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.agent_id")
        value = data.get("attention")
        self.attention = value if type(value) is bool else mismatch(value, "EventMailboxMessageProperties.attention")
        value = data.get("body")
        self.body = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.body")
        value = data.get("category")
        self.category = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.category")
        value = data.get("expertSquadID")
        self.expert_squad_id = (
            value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.expert_squad_id")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.session_id")
        value = data.get("subject")
        self.subject = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.subject")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventMailboxMessageProperties.task_id")
        value = data.get("evidenceLocators")
        self.evidence_locators = (
            [_unions.evidence_locator(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventMailboxMessageProperties.evidence_locators")
        )
        value = data.get("progress")
        self.progress = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "EventMailboxMessageProperties.progress")
        )
        return self
