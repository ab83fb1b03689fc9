from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvidenceLocatorCoordinationRequest(Model):
    _wire: ClassVar = {"request_id": "request_id", "source": "source"}

    request_id: str
    source: Literal["coordination_request"] = "coordination_request"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvidenceLocatorCoordinationRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("request_id")
        self.request_id = (
            value if type(value) is str else mismatch(value, "EvidenceLocatorCoordinationRequest.request_id")
        )
        value = data.get("source")
        self.source = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvidenceLocatorCoordinationRequest.source")
        )
        return self
