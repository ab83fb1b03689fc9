from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecordCampaignTrialExecutionUnavailable(Model):
    _wire: ClassVar = {"reason_code": "reason_code", "status": "status"}

    reason_code: Literal["product_release_required"] = "product_release_required"
    status: Literal["unavailable"] = "unavailable"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecordCampaignTrialExecutionUnavailable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason_code")
        self.reason_code = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "EvolutionRecordCampaignTrialExecutionUnavailable.reason_code")
        )
        value = data.get("status")
        self.status = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "EvolutionRecordCampaignTrialExecutionUnavailable.status")
        )
        return self
