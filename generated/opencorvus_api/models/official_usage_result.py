from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageResult(Model):
    _wire: ClassVar = {"fetched_at": "fetchedAt", "rule": "rule", "sources": "sources"}

    fetched_at: int
    rule: Literal["compare_never_sum"] = "compare_never_sum"
    sources: list[_models.OfficialUsageSource]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("fetchedAt")
        self.fetched_at = value if type(value) in NUMBER else mismatch(value, "OfficialUsageResult.fetched_at")
        value = data.get("rule")
        self.rule = cast(Any, value) if type(value) is str else mismatch(value, "OfficialUsageResult.rule")
        value = data.get("sources")
        self.sources = (
            [_models.OfficialUsageSource.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "OfficialUsageResult.sources")
        )
        return self
