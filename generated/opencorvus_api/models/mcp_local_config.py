from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpLocalConfig(Model):
    _wire: ClassVar = {
        "type": "type",
        "command": "command",
        "enabled": "enabled",
        "environment": "environment",
        "timeout": "timeout",
    }

    type: Literal["local"] = "local"
    command: list[str]
    enabled: bool | None = None
    environment: dict[str, str] | None = None
    timeout: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpLocalConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpLocalConfig.type")
        value = data.get("command")
        self.command = (
            [item if type(item) is str else mismatch(item, "McpLocalConfig.command") for item in value]
            if type(value) is list
            else mismatch(value, "McpLocalConfig.command")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "McpLocalConfig.enabled")
        value = data.get("environment")
        self.environment = (
            {
                key: item if type(item) is str else mismatch(item, "McpLocalConfig.environment")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "McpLocalConfig.environment")
        )
        value = data.get("timeout")
        self.timeout = value if type(value) in NUMBER or value is None else mismatch(value, "McpLocalConfig.timeout")
        return self
