from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardOverviewNextStep(Model):
    _wire: ClassVar = {"kind": "kind", "title": "title", "detail": "detail"}

    kind: Literal["resolve_blocker", "observe", "review_acceptance", "message"] | str
    title: str
    detail: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardOverviewNextStep")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "TaskBoardOverviewNextStep.kind")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TaskBoardOverviewNextStep.title")
        value = data.get("detail")
        self.detail = (
            value if type(value) is str or value is None else mismatch(value, "TaskBoardOverviewNextStep.detail")
        )
        return self
