from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksStartup(Model):
    _wire: ClassVar = {
        "command": "command",
        "mode": "mode",
        "ready_text": "ready_text",
        "ready_url": "ready_url",
        "require_exit_zero": "require_exit_zero",
        "timeout_ms": "timeout_ms",
        "warmup_ms": "warmup_ms",
    }

    command: str
    mode: Literal["soft", "strict"] | str | None = None
    ready_text: str | None = None
    ready_url: str | None = None
    require_exit_zero: bool | None = None
    timeout_ms: int | None = None
    warmup_ms: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksStartup")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "TaskChecksStartup.command")
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksStartup.mode")
        value = data.get("ready_text")
        self.ready_text = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksStartup.ready_text")
        )
        value = data.get("ready_url")
        self.ready_url = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksStartup.ready_url")
        )
        value = data.get("require_exit_zero")
        self.require_exit_zero = (
            value if type(value) is bool or value is None else mismatch(value, "TaskChecksStartup.require_exit_zero")
        )
        value = data.get("timeout_ms")
        self.timeout_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksStartup.timeout_ms")
        )
        value = data.get("warmup_ms")
        self.warmup_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksStartup.warmup_ms")
        )
        return self
