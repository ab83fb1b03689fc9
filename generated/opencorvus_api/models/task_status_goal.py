from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskStatusGoal(Model):
    _wire: ClassVar = {
        "acceptance": "acceptance",
        "activity": "activity",
        "delivery_slice_id": "deliverySliceID",
        "delivery_slice_revision_id": "deliverySliceRevisionID",
        "goal_id": "goalID",
        "order_index": "orderIndex",
        "priority": "priority",
        "review_associations": "reviewAssociations",
        "revision": "revision",
        "title": "title",
        "objective": "objective",
    }

    acceptance: _models.GoalAcceptance
    activity: _models.GoalActivity
    delivery_slice_id: str
    delivery_slice_revision_id: str
    goal_id: str
    order_index: int
    priority: Literal["blocking", "advisory"] | str
    review_associations: list[_models.GoalReviewAssociation]
    revision: int
    title: str
    objective: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskStatusGoal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptance")
        self.acceptance = _models.GoalAcceptance.from_dict(value)
        value = data.get("activity")
        self.activity = _models.GoalActivity.from_dict(value)
        value = data.get("deliverySliceID")
        self.delivery_slice_id = value if type(value) is str else mismatch(value, "TaskStatusGoal.delivery_slice_id")
        value = data.get("deliverySliceRevisionID")
        self.delivery_slice_revision_id = (
            value if type(value) is str else mismatch(value, "TaskStatusGoal.delivery_slice_revision_id")
        )
        value = data.get("goalID")
        self.goal_id = value if type(value) is str else mismatch(value, "TaskStatusGoal.goal_id")
        value = data.get("orderIndex")
        self.order_index = value if type(value) in NUMBER else mismatch(value, "TaskStatusGoal.order_index")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "TaskStatusGoal.priority")
        value = data.get("reviewAssociations")
        self.review_associations = (
            [_models.GoalReviewAssociation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskStatusGoal.review_associations")
        )
        value = data.get("revision")
        self.revision = value if type(value) in NUMBER else mismatch(value, "TaskStatusGoal.revision")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TaskStatusGoal.title")
        value = data.get("objective")
        self.objective = value if type(value) is str or value is None else mismatch(value, "TaskStatusGoal.objective")
        return self
