from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksJudge(Model):
    _wire: ClassVar = {"enabled": "enabled", "mode": "mode", "prompt": "prompt"}

    enabled: bool | None = None
    mode: Literal["soft", "strict"] | str | None = None
    prompt: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksJudge")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "TaskChecksJudge.enabled")
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksJudge.mode")
        value = data.get("prompt")
        self.prompt = value if type(value) is str or value is None else mismatch(value, "TaskChecksJudge.prompt")
        return self
