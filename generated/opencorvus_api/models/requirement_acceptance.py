from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RequirementAcceptance(Model):
    _wire: ClassVar = {
        "accepted": "accepted",
        "accepted_delivery_slice_revision_ids": "acceptedDeliverySliceRevisionIDs",
        "claiming_delivery_slice_revision_ids": "claimingDeliverySliceRevisionIDs",
        "completion_decision_artifact_id": "completionDecisionArtifactID",
    }

    accepted: bool
    accepted_delivery_slice_revision_ids: list[str]
    claiming_delivery_slice_revision_ids: list[str]
    completion_decision_artifact_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RequirementAcceptance")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accepted")
        self.accepted = value if type(value) is bool else mismatch(value, "RequirementAcceptance.accepted")
        value = data.get("acceptedDeliverySliceRevisionIDs")
        self.accepted_delivery_slice_revision_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "RequirementAcceptance.accepted_delivery_slice_revision_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "RequirementAcceptance.accepted_delivery_slice_revision_ids")
        )
        value = data.get("claimingDeliverySliceRevisionIDs")
        self.claiming_delivery_slice_revision_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "RequirementAcceptance.claiming_delivery_slice_revision_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "RequirementAcceptance.claiming_delivery_slice_revision_ids")
        )
        value = data.get("completionDecisionArtifactID")
        self.completion_decision_artifact_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "RequirementAcceptance.completion_decision_artifact_id")
        )
        return self
