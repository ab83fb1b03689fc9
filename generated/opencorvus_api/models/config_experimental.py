from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigExperimental(Model):
    _wire: ClassVar = {
        "auto_question": "auto_question",
        "batch_tool": "batch_tool",
        "continue_loop_on_deny": "continue_loop_on_deny",
        "disable_paste_summary": "disable_paste_summary",
        "mcp_timeout": "mcp_timeout",
        "memory": "memory",
        "open_telemetry": "openTelemetry",
        "primary_tools": "primary_tools",
    }

    auto_question: bool | None = None
    batch_tool: bool | None = None
    continue_loop_on_deny: bool | None = None
    disable_paste_summary: bool | None = None
    mcp_timeout: int | None = None
    memory: _models.ConfigExperimentalMemory | None = None
    open_telemetry: bool | None = None
    primary_tools: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigExperimental")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auto_question")
        self.auto_question = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigExperimental.auto_question")
        )
        value = data.get("batch_tool")
        self.batch_tool = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigExperimental.batch_tool")
        )
        value = data.get("continue_loop_on_deny")
        self.continue_loop_on_deny = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ConfigExperimental.continue_loop_on_deny")
        )
        value = data.get("disable_paste_summary")
        self.disable_paste_summary = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ConfigExperimental.disable_paste_summary")
        )
        value = data.get("mcp_timeout")
        self.mcp_timeout = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigExperimental.mcp_timeout")
        )
        value = data.get("memory")
        self.memory = None if value is None else _models.ConfigExperimentalMemory.from_dict(value)
        value = data.get("openTelemetry")
        self.open_telemetry = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigExperimental.open_telemetry")
        )
        value = data.get("primary_tools")
        self.primary_tools = (
            [item if type(item) is str else mismatch(item, "ConfigExperimental.primary_tools") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigExperimental.primary_tools")
        )
        return self
