from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpLocalConfig(Model):
    _wire: ClassVar = {
        "type": "type",
        "command": "command",
        "codemode": "codemode",
        "cwd": "cwd",
        "disabled": "disabled",
        "environment": "environment",
        "protocol": "protocol",
        "timeout": "timeout",
    }

    type: Literal["local"] = "local"
    command: list[str]
    codemode: bool | None = None
    cwd: str | None = None
    disabled: bool | None = None
    environment: dict[str, str] | None = None
    protocol: Literal["legacy", "auto", "2026-07-28"] | str | None = None
    timeout: _models.McpLocalConfigTimeout | None = None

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
        value = data.get("codemode")
        self.codemode = value if type(value) is bool or value is None else mismatch(value, "McpLocalConfig.codemode")
        value = data.get("cwd")
        self.cwd = value if type(value) is str or value is None else mismatch(value, "McpLocalConfig.cwd")
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "McpLocalConfig.disabled")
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
        value = data.get("protocol")
        self.protocol = value if type(value) is str or value is None else mismatch(value, "McpLocalConfig.protocol")
        value = data.get("timeout")
        self.timeout = None if value is None else _models.McpLocalConfigTimeout.from_dict(value)
        return self
