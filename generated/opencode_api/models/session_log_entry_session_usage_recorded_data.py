from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionLogEntrySessionUsageRecordedData(Model):
    _wire: ClassVar = {"cost": "cost", "session_id": "sessionID", "source": "source", "tokens": "tokens"}

    cost: float
    session_id: str
    source: Literal["title", "compaction", "generate"] | str
    tokens: _models.TokenUsageInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionLogEntrySessionUsageRecordedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "SessionLogEntrySessionUsageRecordedData.cost")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "SessionLogEntrySessionUsageRecordedData.session_id")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "SessionLogEntrySessionUsageRecordedData.source")
        value = data.get("tokens")
        self.tokens = _models.TokenUsageInfo.from_dict(value)
        return self
