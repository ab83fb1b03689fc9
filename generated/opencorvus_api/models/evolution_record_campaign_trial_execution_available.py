from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecordCampaignTrialExecutionAvailable(Model):
    _wire: ClassVar = {"installation_scope": "installation_scope", "status": "status"}

    installation_scope: Literal["project", "global"] | str
    status: Literal["available"] = "available"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecordCampaignTrialExecutionAvailable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installation_scope")
        self.installation_scope = (
            value
            if type(value) is str
            else mismatch(value, "EvolutionRecordCampaignTrialExecutionAvailable.installation_scope")
        )
        value = data.get("status")
        self.status = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "EvolutionRecordCampaignTrialExecutionAvailable.status")
        )
        return self
