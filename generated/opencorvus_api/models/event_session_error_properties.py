from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionErrorProperties(Model):
    _wire: ClassVar = {
        "error": "error",
        "session_id": "sessionID",
        "channel": "channel",
        "convergence_failure": "convergenceFailure",
        "failure_occurrence": "failureOccurrence",
        "observation_failures": "observationFailures",
        "order_key": "orderKey",
        "parent_session_id": "parentSessionID",
        "resolved_role": "resolvedRole",
        "summary": "summary",
    }

    error: _models.MessageError
    session_id: str
    channel: str | None = None
    convergence_failure: _models.ConvergenceFailure | None = None
    failure_occurrence: _models.FailureOccurrence | None = None
    observation_failures: list[_models.ObservationFailure] | None = None
    order_key: str | None = None
    parent_session_id: str | None = None
    resolved_role: str | None = None
    summary: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionErrorProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = (
            _unions.message_error(value)
            if type(value) is dict
            else mismatch(value, "EventSessionErrorProperties.error")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionErrorProperties.session_id")
        value = data.get("channel")
        self.channel = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionErrorProperties.channel")
        )
        value = data.get("convergenceFailure")
        self.convergence_failure = None if value is None else _models.ConvergenceFailure.from_dict(value)
        value = data.get("failureOccurrence")
        self.failure_occurrence = None if value is None else _models.FailureOccurrence.from_dict(value)
        value = data.get("observationFailures")
        self.observation_failures = (
            [_models.ObservationFailure.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionErrorProperties.observation_failures")
        )
        value = data.get("orderKey")
        self.order_key = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionErrorProperties.order_key")
        )
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventSessionErrorProperties.parent_session_id")
        )
        value = data.get("resolvedRole")
        self.resolved_role = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventSessionErrorProperties.resolved_role")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionErrorProperties.summary")
        )
        return self
