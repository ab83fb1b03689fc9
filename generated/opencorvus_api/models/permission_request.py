from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PermissionRequest(Model):
    _wire: ClassVar = {
        "id": "id",
        "choices": "choices",
        "effect_class": "effectClass",
        "fingerprint": "fingerprint",
        "message_id": "messageID",
        "mode": "mode",
        "policy_revision": "policyRevision",
        "project_grant_eligible": "projectGrantEligible",
        "project_id": "projectID",
        "provider_digest": "providerDigest",
        "provider_id": "providerID",
        "provider_kind": "providerKind",
        "scope": "scope",
        "scope_version": "scopeVersion",
        "session_id": "sessionID",
        "summary": "summary",
        "time_created": "timeCreated",
        "tool_call_id": "toolCallID",
        "tool_name": "toolName",
        "task_id": "taskID",
    }

    id: str
    choices: list[Literal["allow_once", "allow_task", "allow_project", "deny"] | str]
    effect_class: str
    fingerprint: str
    message_id: str
    mode: Literal["full_access", "ask"] | str
    policy_revision: str
    project_grant_eligible: bool
    project_id: str
    provider_digest: str
    provider_id: str
    provider_kind: (
        Literal[
            "builtin", "plugin", "skill", "mcp", "mcp_app", "browser", "computer", "projected", "schedule", "external"
        ]
        | str
    )
    scope: dict[str, Any]
    scope_version: str
    session_id: str
    summary: str
    time_created: int
    tool_call_id: str
    tool_name: str
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PermissionRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "PermissionRequest.id")
        value = data.get("choices")
        self.choices = (
            [item if type(item) is str else mismatch(item, "PermissionRequest.choices") for item in value]
            if type(value) is list
            else mismatch(value, "PermissionRequest.choices")
        )
        value = data.get("effectClass")
        self.effect_class = value if type(value) is str else mismatch(value, "PermissionRequest.effect_class")
        value = data.get("fingerprint")
        self.fingerprint = value if type(value) is str else mismatch(value, "PermissionRequest.fingerprint")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "PermissionRequest.message_id")
        value = data.get("mode")
        self.mode = value if type(value) is str else mismatch(value, "PermissionRequest.mode")
        value = data.get("policyRevision")
        self.policy_revision = value if type(value) is str else mismatch(value, "PermissionRequest.policy_revision")
        value = data.get("projectGrantEligible")
        self.project_grant_eligible = (
            value if type(value) is bool else mismatch(value, "PermissionRequest.project_grant_eligible")
        )
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "PermissionRequest.project_id")
        value = data.get("providerDigest")
        self.provider_digest = value if type(value) is str else mismatch(value, "PermissionRequest.provider_digest")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "PermissionRequest.provider_id")
        value = data.get("providerKind")
        self.provider_kind = value if type(value) is str else mismatch(value, "PermissionRequest.provider_kind")
        value = data.get("scope")
        self.scope = value if type(value) is dict else mismatch(value, "PermissionRequest.scope")
        value = data.get("scopeVersion")
        self.scope_version = value if type(value) is str else mismatch(value, "PermissionRequest.scope_version")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "PermissionRequest.session_id")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "PermissionRequest.summary")
        value = data.get("timeCreated")
        self.time_created = value if type(value) in NUMBER else mismatch(value, "PermissionRequest.time_created")
        value = data.get("toolCallID")
        self.tool_call_id = value if type(value) is str else mismatch(value, "PermissionRequest.tool_call_id")
        value = data.get("toolName")
        self.tool_name = value if type(value) is str else mismatch(value, "PermissionRequest.tool_name")
        value = data.get("taskID")
        self.task_id = value if type(value) is str or value is None else mismatch(value, "PermissionRequest.task_id")
        return self
