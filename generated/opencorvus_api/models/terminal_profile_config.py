from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TerminalProfileConfig(Model):
    _wire: ClassVar = {"command": "command", "label": "label", "args": "args", "env": "env", "icon": "icon"}

    command: str
    label: str
    args: list[str] | None = None
    env: dict[str, str] | None = None
    icon: Literal["terminal", "powershell", "command-prompt", "bash"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TerminalProfileConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("command")
        self.command = value if type(value) is str else mismatch(value, "TerminalProfileConfig.command")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "TerminalProfileConfig.label")
        value = data.get("args")
        self.args = (
            [item if type(item) is str else mismatch(item, "TerminalProfileConfig.args") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TerminalProfileConfig.args")
        )
        value = data.get("env")
        self.env = (
            {
                key: item if type(item) is str else mismatch(item, "TerminalProfileConfig.env")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "TerminalProfileConfig.env")
        )
        value = data.get("icon")
        self.icon = value if type(value) is str or value is None else mismatch(value, "TerminalProfileConfig.icon")
        return self
