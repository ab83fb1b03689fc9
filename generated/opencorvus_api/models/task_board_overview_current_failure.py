from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardOverviewCurrentFailure(Model):
    _wire: ClassVar = {"source": "source", "summary": "summary", "title": "title"}

    source: Literal["task", "interaction"] | str
    summary: str
    title: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardOverviewCurrentFailure")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskBoardOverviewCurrentFailure.source")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "TaskBoardOverviewCurrentFailure.summary")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TaskBoardOverviewCurrentFailure.title")
        return self
