from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "action": "action",
        "run_count": "runCount",
        "status": "status",
        "time": "time",
        "tz": "tz",
        "when": "when",
        "ends_at": "endsAt",
        "if_": "if",
        "last_fired_at": "lastFiredAt",
        "last_outcome": "lastOutcome",
        "last_output": "lastOutput",
        "name": "name",
        "next_due_at": "nextDueAt",
        "remaining_runs": "remainingRuns",
        "session_id": "sessionID",
        "until": "until",
    }

    id: str
    action: _models.ScheduleActionPrompt
    run_count: int
    status: Literal["active", "paused", "done"] | str
    time: _models.ArtifactTime
    tz: str
    when: _models.ScheduleWhen
    ends_at: float | None = None
    if_: _models.ScheduleCondition | None = None
    last_fired_at: float | None = None
    last_outcome: Literal["fired", "late", "checked", "expired", "skipped", "disabled", "failed"] | str | None = None
    last_output: str | None = None
    name: str | None = None
    next_due_at: float | None = None
    remaining_runs: int | None = None
    session_id: str | None = None
    until: _models.ScheduleCondition | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ScheduleInfo.id")
        value = data.get("action")
        self.action = _models.ScheduleActionPrompt.from_dict(value)
        value = data.get("runCount")
        self.run_count = value if type(value) in NUMBER else mismatch(value, "ScheduleInfo.run_count")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ScheduleInfo.status")
        value = data.get("time")
        self.time = _models.ArtifactTime.from_dict(value)
        value = data.get("tz")
        self.tz = value if type(value) is str else mismatch(value, "ScheduleInfo.tz")
        value = data.get("when")
        self.when = _unions.schedule_when(value) if type(value) is dict else mismatch(value, "ScheduleInfo.when")
        value = data.get("endsAt")
        self.ends_at = value if type(value) in NUMBER or value is None else mismatch(value, "ScheduleInfo.ends_at")
        value = data.get("if")
        self.if_ = (
            _unions.schedule_condition(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ScheduleInfo.if_")
        )
        value = data.get("lastFiredAt")
        self.last_fired_at = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ScheduleInfo.last_fired_at")
        )
        value = data.get("lastOutcome")
        self.last_outcome = (
            value if type(value) is str or value is None else mismatch(value, "ScheduleInfo.last_outcome")
        )
        value = data.get("lastOutput")
        self.last_output = value if type(value) is str or value is None else mismatch(value, "ScheduleInfo.last_output")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ScheduleInfo.name")
        value = data.get("nextDueAt")
        self.next_due_at = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ScheduleInfo.next_due_at")
        )
        value = data.get("remainingRuns")
        self.remaining_runs = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ScheduleInfo.remaining_runs")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "ScheduleInfo.session_id")
        value = data.get("until")
        self.until = (
            _unions.schedule_condition(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ScheduleInfo.until")
        )
        return self
