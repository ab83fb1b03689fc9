from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CommandConfig(Model):
    _wire: ClassVar = {"template": "template", "agent": "agent", "description": "description", "model": "model"}

    template: str
    agent: Literal["coding", "chat", "control", "mission"] | str | None = None
    description: str | None = None
    model: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CommandConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("template")
        self.template = value if type(value) is str else mismatch(value, "CommandConfig.template")
        value = data.get("agent")
        self.agent = value if type(value) is str or value is None else mismatch(value, "CommandConfig.agent")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "CommandConfig.description")
        )
        value = data.get("model")
        self.model = value if type(value) is str or value is None else mismatch(value, "CommandConfig.model")
        return self
