from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionRouteDiagnosticsFailedRequest(Model):
    _wire: ClassVar = {"reason": "reason", "status": "status", "url": "url"}

    reason: str
    status: int
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionRouteDiagnosticsFailedRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = (
            value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnosticsFailedRequest.reason")
        )
        value = data.get("status")
        self.status = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnosticsFailedRequest.status")
        )
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnosticsFailedRequest.url")
        return self
