from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Command(Model):
    _wire: ClassVar = {
        "hints": "hints",
        "name": "name",
        "template": "template",
        "agent": "agent",
        "description": "description",
        "model": "model",
        "source": "source",
    }

    hints: list[str]
    name: str
    template: str
    agent: str | None = None
    description: str | None = None
    model: str | None = None
    source: Literal["command", "mcp", "skill"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Command")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("hints")
        self.hints = (
            [item if type(item) is str else mismatch(item, "Command.hints") for item in value]
            if type(value) is list
            else mismatch(value, "Command.hints")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Command.name")
        value = data.get("template")
        self.template = value if type(value) is str else mismatch(value, "Command.template")
        value = data.get("agent")
        self.agent = value if type(value) is str or value is None else mismatch(value, "Command.agent")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "Command.description")
        value = data.get("model")
        self.model = value if type(value) is str or value is None else mismatch(value, "Command.model")
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "Command.source")
        return self
