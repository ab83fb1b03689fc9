from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AssistantMessage(Model):
    _wire: ClassVar = {
        "id": "id",
        "agent": "agent",
        "cost": "cost",
        "model_id": "modelID",
        "parent_id": "parentID",
        "path": "path",
        "provider_id": "providerID",
        "role": "role",
        "session_id": "sessionID",
        "time": "time",
        "tokens": "tokens",
        "activation_id": "activationID",
        "agent_id": "agentID",
        "author": "author",
        "billing": "billing",
        "channel": "channel",
        "convergence_failure": "convergenceFailure",
        "error": "error",
        "failure_occurrence": "failureOccurrence",
        "finish": "finish",
        "observation_failures": "observationFailures",
        "order_key": "orderKey",
        "origin_source": "originSource",
        "parent_session_id": "parentSessionID",
        "resolved_role": "resolvedRole",
        "session_agent_id": "sessionAgentID",
        "structured": "structured",
        "summary": "summary",
        "variant": "variant",
    }

    id: str
    agent: str
    cost: float
    model_id: str
    parent_id: str
    path: _models.AssistantMessagePath
    provider_id: str
    role: Literal["assistant"] = "assistant"
    session_id: str
    time: _models.AssistantMessageTime
    tokens: _models.TokenUsage
    activation_id: str | None = None
    agent_id: str | None = None
    author: str | None = None
    billing: _models.BillingCoverage | None = None
    channel: str | None = None
    convergence_failure: _models.ConvergenceFailure | None = None
    error: _models.MessageError | None = None
    failure_occurrence: _models.FailureOccurrence | None = None
    finish: str | None = None
    observation_failures: list[_models.ObservationFailure] | None = None
    order_key: str | None = None
    origin_source: str | None = None
    parent_session_id: str | None = None
    resolved_role: str | None = None
    session_agent_id: str | None = None
    structured: Any = None
    summary: bool | None = None
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AssistantMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AssistantMessage.id")
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "AssistantMessage.agent")
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "AssistantMessage.cost")
        value = data.get("modelID")
        self.model_id = value if type(value) is str else mismatch(value, "AssistantMessage.model_id")
        value = data.get("parentID")
        self.parent_id = value if type(value) is str else mismatch(value, "AssistantMessage.parent_id")
        value = data.get("path")
        self.path = _models.AssistantMessagePath.from_dict(value)
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "AssistantMessage.provider_id")
        value = data.get("role")
        self.role = cast(Any, value) if type(value) is str else mismatch(value, "AssistantMessage.role")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "AssistantMessage.session_id")
        value = data.get("time")
        self.time = _models.AssistantMessageTime.from_dict(value)
        value = data.get("tokens")
        self.tokens = _models.TokenUsage.from_dict(value)
        value = data.get("activationID")
        self.activation_id = (
            value if type(value) is str or value is None else mismatch(value, "AssistantMessage.activation_id")
        )
        value = data.get("agentID")
        self.agent_id = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.agent_id")
        value = data.get("author")
        self.author = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.author")
        value = data.get("billing")
        self.billing = None if value is None else _models.BillingCoverage.from_dict(value)
        value = data.get("channel")
        self.channel = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.channel")
        value = data.get("convergenceFailure")
        self.convergence_failure = None if value is None else _models.ConvergenceFailure.from_dict(value)
        value = data.get("error")
        self.error = (
            _unions.message_error(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "AssistantMessage.error")
        )
        value = data.get("failureOccurrence")
        self.failure_occurrence = None if value is None else _models.FailureOccurrence.from_dict(value)
        value = data.get("finish")
        self.finish = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.finish")
        value = data.get("observationFailures")
        self.observation_failures = (
            [_models.ObservationFailure.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AssistantMessage.observation_failures")
        )
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.order_key")
        value = data.get("originSource")
        self.origin_source = (
            value if type(value) is str or value is None else mismatch(value, "AssistantMessage.origin_source")
        )
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value if type(value) is str or value is None else mismatch(value, "AssistantMessage.parent_session_id")
        )
        value = data.get("resolvedRole")
        self.resolved_role = (
            value if type(value) is str or value is None else mismatch(value, "AssistantMessage.resolved_role")
        )
        value = data.get("sessionAgentID")
        self.session_agent_id = (
            value if type(value) is str or value is None else mismatch(value, "AssistantMessage.session_agent_id")
        )
        value = data.get("structured")
        self.structured = value
        value = data.get("summary")
        self.summary = value if type(value) is bool or value is None else mismatch(value, "AssistantMessage.summary")
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "AssistantMessage.variant")
        return self
