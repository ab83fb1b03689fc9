from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionStepEndedData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "cost": "cost",
        "finish": "finish",
        "session_id": "sessionID",
        "tokens": "tokens",
        "files": "files",
        "native": "native",
        "raw_finish": "rawFinish",
        "snapshot": "snapshot",
    }

    assistant_message_id: str
    cost: float
    finish: Literal["stop", "length", "tool-calls", "content-filter", "error", "unknown"] | str
    session_id: str
    tokens: _models.TokenUsageInfo
    files: list[str] | None = None
    native: dict[str, Any] | None = None
    raw_finish: str | None = None
    snapshot: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionStepEndedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionStepEndedData.assistant_message_id")
        )
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "EventSessionStepEndedData.cost")
        value = data.get("finish")
        self.finish = value if type(value) is str else mismatch(value, "EventSessionStepEndedData.finish")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionStepEndedData.session_id")
        value = data.get("tokens")
        self.tokens = _models.TokenUsageInfo.from_dict(value)
        value = data.get("files")
        self.files = (
            [item if type(item) is str else mismatch(item, "EventSessionStepEndedData.files") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionStepEndedData.files")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionStepEndedData.native")
        )
        value = data.get("rawFinish")
        self.raw_finish = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionStepEndedData.raw_finish")
        )
        value = data.get("snapshot")
        self.snapshot = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionStepEndedData.snapshot")
        )
        return self
