from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionStepFailedData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "error": "error",
        "session_id": "sessionID",
        "cost": "cost",
        "files": "files",
        "finish": "finish",
        "native": "native",
        "raw_finish": "rawFinish",
        "snapshot": "snapshot",
        "tokens": "tokens",
    }

    assistant_message_id: str
    error: _models.SessionStructuredError
    session_id: str
    cost: float | None = None
    files: list[str] | None = None
    finish: Literal["content-filter"] | None = None
    native: dict[str, Any] | None = None
    raw_finish: str | None = None
    snapshot: str | None = None
    tokens: _models.TokenUsageInfo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionStepFailedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionStepFailedData.assistant_message_id")
        )
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionStepFailedData.session_id")
        value = data.get("cost")
        self.cost = (
            value if type(value) in NUMBER or value is None else mismatch(value, "EventSessionStepFailedData.cost")
        )
        value = data.get("files")
        self.files = (
            [item if type(item) is str else mismatch(item, "EventSessionStepFailedData.files") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionStepFailedData.files")
        )
        value = data.get("finish")
        self.finish = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "EventSessionStepFailedData.finish")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionStepFailedData.native")
        )
        value = data.get("rawFinish")
        self.raw_finish = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionStepFailedData.raw_finish")
        )
        value = data.get("snapshot")
        self.snapshot = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionStepFailedData.snapshot")
        )
        value = data.get("tokens")
        self.tokens = None if value is None else _models.TokenUsageInfo.from_dict(value)
        return self
