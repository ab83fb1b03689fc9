from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigLSPServer(Model):
    _wire: ClassVar = {
        "command": "command",
        "disabled": "disabled",
        "env": "env",
        "extensions": "extensions",
        "initialization": "initialization",
    }

    command: list[str]
    disabled: bool | None = None
    env: dict[str, str] | None = None
    extensions: list[str] | None = None
    initialization: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigLSPServer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("command")
        self.command = (
            [item if type(item) is str else mismatch(item, "ConfigLSPServer.command") for item in value]
            if type(value) is list
            else mismatch(value, "ConfigLSPServer.command")
        )
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "ConfigLSPServer.disabled")
        value = data.get("env")
        self.env = (
            {key: item if type(item) is str else mismatch(item, "ConfigLSPServer.env") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigLSPServer.env")
        )
        value = data.get("extensions")
        self.extensions = (
            [item if type(item) is str else mismatch(item, "ConfigLSPServer.extensions") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigLSPServer.extensions")
        )
        value = data.get("initialization")
        self.initialization = (
            value if type(value) is dict or value is None else mismatch(value, "ConfigLSPServer.initialization")
        )
        return self
