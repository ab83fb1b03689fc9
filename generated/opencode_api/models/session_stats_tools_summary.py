from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsToolsSummary(Model):
    _wire: ClassVar = {"mode": "mode", "totals": "totals"}

    mode: Literal["summary"] = "summary"
    totals: _models.SessionStatsToolTotals

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsToolsSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mode")
        self.mode = cast(Any, value) if type(value) is str else mismatch(value, "SessionStatsToolsSummary.mode")
        value = data.get("totals")
        self.totals = _models.SessionStatsToolTotals.from_dict(value)
        return self
