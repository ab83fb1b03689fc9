from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Goal(Model):
    _wire: ClassVar = {
        "acceptance": "acceptance",
        "activity": "activity",
        "contribution": "contribution",
        "delivery_slice_id": "deliverySliceID",
        "delivery_slice_revision_id": "deliverySliceRevisionID",
        "goal_id": "goalID",
        "goal_title": "goalTitle",
        "kind": "kind",
        "order_index": "orderIndex",
        "order_key": "orderKey",
        "owned_paths": "ownedPaths",
        "priority": "priority",
        "review_associations": "reviewAssociations",
        "revision": "revision",
        "acceptance_specs": "acceptanceSpecs",
        "goal_objective": "goalObjective",
        "prior_revision_id": "priorRevisionID",
    }

    acceptance: _models.GoalAcceptance
    activity: _models.GoalActivity
    contribution: _models.GoalContribution
    delivery_slice_id: str
    delivery_slice_revision_id: str
    goal_id: str
    goal_title: str
    kind: str
    order_index: int
    order_key: str
    owned_paths: list[str]
    priority: Literal["blocking", "advisory"] | str
    review_associations: list[_models.GoalReviewAssociation]
    revision: int
    acceptance_specs: list[_models.AcceptanceSpec] | None = None
    goal_objective: str | None = None
    prior_revision_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Goal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acceptance")
        self.acceptance = _models.GoalAcceptance.from_dict(value)
        value = data.get("activity")
        self.activity = _models.GoalActivity.from_dict(value)
        value = data.get("contribution")
        self.contribution = _models.GoalContribution.from_dict(value)
        value = data.get("deliverySliceID")
        self.delivery_slice_id = value if type(value) is str else mismatch(value, "Goal.delivery_slice_id")
        value = data.get("deliverySliceRevisionID")
        self.delivery_slice_revision_id = (
            value if type(value) is str else mismatch(value, "Goal.delivery_slice_revision_id")
        )
        value = data.get("goalID")
        self.goal_id = value if type(value) is str else mismatch(value, "Goal.goal_id")
        value = data.get("goalTitle")
        self.goal_title = value if type(value) is str else mismatch(value, "Goal.goal_title")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "Goal.kind")
        value = data.get("orderIndex")
        self.order_index = value if type(value) in NUMBER else mismatch(value, "Goal.order_index")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "Goal.order_key")
        value = data.get("ownedPaths")
        self.owned_paths = (
            [item if type(item) is str else mismatch(item, "Goal.owned_paths") for item in value]
            if type(value) is list
            else mismatch(value, "Goal.owned_paths")
        )
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "Goal.priority")
        value = data.get("reviewAssociations")
        self.review_associations = (
            [_models.GoalReviewAssociation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "Goal.review_associations")
        )
        value = data.get("revision")
        self.revision = value if type(value) in NUMBER else mismatch(value, "Goal.revision")
        value = data.get("acceptanceSpecs")
        self.acceptance_specs = (
            [_models.AcceptanceSpec.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Goal.acceptance_specs")
        )
        value = data.get("goalObjective")
        self.goal_objective = value if type(value) is str or value is None else mismatch(value, "Goal.goal_objective")
        value = data.get("priorRevisionID")
        self.prior_revision_id = (
            value if type(value) is str or value is None else mismatch(value, "Goal.prior_revision_id")
        )
        return self
