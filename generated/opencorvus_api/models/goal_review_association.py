from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalReviewAssociation(Model):
    _wire: ClassVar = {
        "artifact_id": "artifactID",
        "delivery_slice_revision_id": "deliverySliceRevisionID",
        "judgment": "judgment",
    }

    artifact_id: str
    delivery_slice_revision_id: str
    judgment: Literal["accepted", "rejected", "inconclusive"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalReviewAssociation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifactID")
        self.artifact_id = value if type(value) is str else mismatch(value, "GoalReviewAssociation.artifact_id")
        value = data.get("deliverySliceRevisionID")
        self.delivery_slice_revision_id = (
            value if type(value) is str else mismatch(value, "GoalReviewAssociation.delivery_slice_revision_id")
        )
        value = data.get("judgment")
        self.judgment = value if type(value) is str else mismatch(value, "GoalReviewAssociation.judgment")
        return self
