from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardOverview(Model):
    _wire: ClassVar = {
        "controls": "controls",
        "headline": "headline",
        "next_step": "nextStep",
        "summary": "summary",
        "current_failure": "currentFailure",
    }

    controls: _models.TaskBoardOverviewControls
    headline: str
    next_step: _models.TaskBoardOverviewNextStep
    summary: str
    current_failure: _models.TaskBoardOverviewCurrentFailure | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardOverview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("controls")
        self.controls = _models.TaskBoardOverviewControls.from_dict(value)
        value = data.get("headline")
        self.headline = value if type(value) is str else mismatch(value, "TaskBoardOverview.headline")
        value = data.get("nextStep")
        self.next_step = _models.TaskBoardOverviewNextStep.from_dict(value)
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "TaskBoardOverview.summary")
        value = data.get("currentFailure")
        self.current_failure = None if value is None else _models.TaskBoardOverviewCurrentFailure.from_dict(value)
        return self
