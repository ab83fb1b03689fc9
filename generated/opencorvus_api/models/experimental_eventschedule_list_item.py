from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalEventscheduleListItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "cooldown_ms": "cooldownMs",
        "enabled": "enabled",
        "event_type": "eventType",
        "last_event": "lastEvent",
        "last_run": "lastRun",
        "match": "match",
        "name": "name",
        "one_shot": "oneShot",
        "prompt": "prompt",
        "failure_count": "failureCount",
        "last_error": "lastError",
    }
    _required: ClassVar = (
        "last_event",
        "last_run",
    )

    id: str
    cooldown_ms: float
    enabled: bool
    event_type: str
    last_event: str | None
    last_run: float | None
    match: dict[str, str | float | bool]
    name: str
    one_shot: bool
    prompt: str
    failure_count: float | None = None
    last_error: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalEventscheduleListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExperimentalEventscheduleListItem.id")
        value = data.get("cooldownMs")
        self.cooldown_ms = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalEventscheduleListItem.cooldown_ms")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool else mismatch(value, "ExperimentalEventscheduleListItem.enabled")
        value = data.get("eventType")
        self.event_type = (
            value if type(value) is str else mismatch(value, "ExperimentalEventscheduleListItem.event_type")
        )
        value = data.get("lastEvent")
        self.last_event = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExperimentalEventscheduleListItem.last_event")
        )
        value = data.get("lastRun")
        self.last_run = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExperimentalEventscheduleListItem.last_run")
        )
        value = data.get("match")
        self.match = (
            {
                key: item
                if type(item) is str or type(item) in NUMBER or type(item) is bool
                else mismatch(item, "ExperimentalEventscheduleListItem.match")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ExperimentalEventscheduleListItem.match")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExperimentalEventscheduleListItem.name")
        value = data.get("oneShot")
        self.one_shot = value if type(value) is bool else mismatch(value, "ExperimentalEventscheduleListItem.one_shot")
        value = data.get("prompt")
        self.prompt = value if type(value) is str else mismatch(value, "ExperimentalEventscheduleListItem.prompt")
        value = data.get("failureCount")
        self.failure_count = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExperimentalEventscheduleListItem.failure_count")
        )
        value = data.get("lastError")
        self.last_error = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExperimentalEventscheduleListItem.last_error")
        )
        return self
