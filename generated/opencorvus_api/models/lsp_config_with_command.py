from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class LspConfigWithCommand(Model):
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
            mismatch(data, "LspConfigWithCommand")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("command")
        self.command = (
            [item if type(item) is str else mismatch(item, "LspConfigWithCommand.command") for item in value]
            if type(value) is list
            else mismatch(value, "LspConfigWithCommand.command")
        )
        value = data.get("disabled")
        self.disabled = (
            value if type(value) is bool or value is None else mismatch(value, "LspConfigWithCommand.disabled")
        )
        value = data.get("env")
        self.env = (
            {
                key: item if type(item) is str else mismatch(item, "LspConfigWithCommand.env")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "LspConfigWithCommand.env")
        )
        value = data.get("extensions")
        self.extensions = (
            [item if type(item) is str else mismatch(item, "LspConfigWithCommand.extensions") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "LspConfigWithCommand.extensions")
        )
        value = data.get("initialization")
        self.initialization = (
            value if type(value) is dict or value is None else mismatch(value, "LspConfigWithCommand.initialization")
        )
        return self
