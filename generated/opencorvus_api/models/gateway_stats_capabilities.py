from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsCapabilities(Model):
    _wire: ClassVar = {"mutations": "mutations", "queries": "queries", "total": "total"}

    mutations: float
    queries: float
    total: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mutations")
        self.mutations = value if type(value) in NUMBER else mismatch(value, "GatewayStatsCapabilities.mutations")
        value = data.get("queries")
        self.queries = value if type(value) in NUMBER else mismatch(value, "GatewayStatsCapabilities.queries")
        value = data.get("total")
        self.total = value if type(value) in NUMBER else mismatch(value, "GatewayStatsCapabilities.total")
        return self
