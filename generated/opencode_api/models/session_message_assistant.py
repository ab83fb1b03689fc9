from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistant(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "agent": "agent",
        "content": "content",
        "model": "model",
        "time": "time",
        "cost": "cost",
        "error": "error",
        "finish": "finish",
        "metadata": "metadata",
        "native": "native",
        "raw_finish": "rawFinish",
        "retry": "retry",
        "snapshot": "snapshot",
        "tokens": "tokens",
    }

    id: str
    type: Literal["assistant"] = "assistant"
    agent: str
    content: list[_models.SessionMessageAssistantContentItem]
    model: _models.ModelRef
    time: _models.SessionMessageAssistantTime
    cost: float | None = None
    error: _models.SessionStructuredError | None = None
    finish: Literal["stop", "length", "tool-calls", "content-filter", "error", "unknown"] | str | None = None
    metadata: dict[str, Any] | None = None
    native: dict[str, Any] | None = None
    raw_finish: str | None = None
    retry: _models.SessionMessageAssistantRetry | None = None
    snapshot: _models.SessionMessageAssistantSnapshot | None = None
    tokens: _models.TokenUsageInfo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageAssistant.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageAssistant.type")
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "SessionMessageAssistant.agent")
        value = data.get("content")
        self.content = (
            [_unions.session_message_assistant_content_item(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionMessageAssistant.content")
        )
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("time")
        self.time = _models.SessionMessageAssistantTime.from_dict(value)
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER or value is None else mismatch(value, "SessionMessageAssistant.cost")
        value = data.get("error")
        self.error = None if value is None else _models.SessionStructuredError.from_dict(value)
        value = data.get("finish")
        self.finish = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageAssistant.finish")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageAssistant.metadata")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageAssistant.native")
        )
        value = data.get("rawFinish")
        self.raw_finish = (
            value if type(value) is str or value is None else mismatch(value, "SessionMessageAssistant.raw_finish")
        )
        value = data.get("retry")
        self.retry = None if value is None else _models.SessionMessageAssistantRetry.from_dict(value)
        value = data.get("snapshot")
        self.snapshot = None if value is None else _models.SessionMessageAssistantSnapshot.from_dict(value)
        value = data.get("tokens")
        self.tokens = None if value is None else _models.TokenUsageInfo.from_dict(value)
        return self
