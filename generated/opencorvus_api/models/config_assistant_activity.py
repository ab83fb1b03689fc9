from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigAssistantActivity(Model):
    _wire: ClassVar = {
        "execution_progress_idle_ms": "execution_progress_idle_ms",
        "session_llm_idle_ms": "session_llm_idle_ms",
    }

    execution_progress_idle_ms: int | None = None
    session_llm_idle_ms: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigAssistantActivity")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("execution_progress_idle_ms")
        self.execution_progress_idle_ms = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigAssistantActivity.execution_progress_idle_ms")
        )
        value = data.get("session_llm_idle_ms")
        self.session_llm_idle_ms = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ConfigAssistantActivity.session_llm_idle_ms")
        )
        return self
