from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionHistoryItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "actor_id": "actor_id",
        "attempt_id": "attempt_id",
        "decision_scope": "decision_scope",
        "decision_slot": "decision_slot",
        "effect_class": "effect_class",
        "event_type": "event_type",
        "fingerprint": "fingerprint",
        "message_id": "message_id",
        "mode": "mode",
        "outcome_slot": "outcome_slot",
        "policy_revision": "policy_revision",
        "project_id": "project_id",
        "provider_digest": "provider_digest",
        "provider_id": "provider_id",
        "provider_kind": "provider_kind",
        "reason": "reason",
        "request_id": "request_id",
        "scope": "scope",
        "scope_version": "scope_version",
        "session_id": "session_id",
        "source_event_id": "source_event_id",
        "summary": "summary",
        "task_id": "task_id",
        "time_created": "time_created",
        "tool_call_id": "tool_call_id",
        "tool_name": "tool_name",
    }
    _required: ClassVar = (
        "actor_id",
        "attempt_id",
        "decision_scope",
        "decision_slot",
        "effect_class",
        "fingerprint",
        "message_id",
        "mode",
        "outcome_slot",
        "policy_revision",
        "project_id",
        "provider_digest",
        "provider_id",
        "provider_kind",
        "reason",
        "scope",
        "scope_version",
        "session_id",
        "source_event_id",
        "summary",
        "task_id",
        "tool_call_id",
        "tool_name",
    )

    id: str
    actor_id: str | None
    attempt_id: str | None
    decision_scope: str | None
    decision_slot: str | None
    effect_class: str | None
    event_type: str
    fingerprint: str | None
    message_id: str | None
    mode: Literal["full_access", "ask"] | str | None
    outcome_slot: str | None
    policy_revision: str | None
    project_id: str | None
    provider_digest: str | None
    provider_id: str | None
    provider_kind: str | None
    reason: str | None
    request_id: str
    scope: dict[str, Any] | None
    scope_version: str | None
    session_id: str | None
    source_event_id: str | None
    summary: str | None
    task_id: str | None
    time_created: float
    tool_call_id: str | None
    tool_name: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionHistoryItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PermissionHistoryItem.id")
        value = data.get("actor_id")
        self.actor_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.actor_id")
        )
        value = data.get("attempt_id")
        self.attempt_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.attempt_id")
        )
        value = data.get("decision_scope")
        self.decision_scope = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.decision_scope")
        )
        value = data.get("decision_slot")
        self.decision_slot = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.decision_slot")
        )
        value = data.get("effect_class")
        self.effect_class = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.effect_class")
        )
        value = data.get("event_type")
        self.event_type = value if type(value) is str else mismatch(value, "PermissionHistoryItem.event_type")
        value = data.get("fingerprint")
        self.fingerprint = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.fingerprint")
        )
        value = data.get("message_id")
        self.message_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.message_id")
        )
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.mode")
        value = data.get("outcome_slot")
        self.outcome_slot = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.outcome_slot")
        )
        value = data.get("policy_revision")
        self.policy_revision = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.policy_revision")
        )
        value = data.get("project_id")
        self.project_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.project_id")
        )
        value = data.get("provider_digest")
        self.provider_digest = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.provider_digest")
        )
        value = data.get("provider_id")
        self.provider_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.provider_id")
        )
        value = data.get("provider_kind")
        self.provider_kind = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.provider_kind")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.reason")
        value = data.get("request_id")
        self.request_id = value if type(value) is str else mismatch(value, "PermissionHistoryItem.request_id")
        value = data.get("scope")
        self.scope = value if type(value) is dict or value is None else mismatch(value, "PermissionHistoryItem.scope")
        value = data.get("scope_version")
        self.scope_version = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.scope_version")
        )
        value = data.get("session_id")
        self.session_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.session_id")
        )
        value = data.get("source_event_id")
        self.source_event_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.source_event_id")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.summary")
        )
        value = data.get("task_id")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.task_id")
        )
        value = data.get("time_created")
        self.time_created = value if type(value) in NUMBER else mismatch(value, "PermissionHistoryItem.time_created")
        value = data.get("tool_call_id")
        self.tool_call_id = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.tool_call_id")
        )
        value = data.get("tool_name")
        self.tool_name = (
            value if type(value) is str or value is None else mismatch(value, "PermissionHistoryItem.tool_name")
        )
        return self
