from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardArchitect(Model):
    _wire: ClassVar = {
        "categories": "categories",
        "contract_count": "contractCount",
        "summary": "summary",
        "decisions": "decisions",
    }

    categories: list[str]
    contract_count: float
    summary: str
    decisions: list[_models.TaskBoardArchitectDecision] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardArchitect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("categories")
        self.categories = (
            [item if type(item) is str else mismatch(item, "TaskBoardArchitect.categories") for item in value]
            if type(value) is list
            else mismatch(value, "TaskBoardArchitect.categories")
        )
        value = data.get("contractCount")
        self.contract_count = value if type(value) in NUMBER else mismatch(value, "TaskBoardArchitect.contract_count")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "TaskBoardArchitect.summary")
        value = data.get("decisions")
        self.decisions = (
            [_models.TaskBoardArchitectDecision.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskBoardArchitect.decisions")
        )
        return self
