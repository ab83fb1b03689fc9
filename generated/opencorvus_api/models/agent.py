from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Agent(Model):
    _wire: ClassVar = {
        "name": "name",
        "options": "options",
        "color": "color",
        "description": "description",
        "hidden": "hidden",
        "model": "model",
        "permission": "permission",
        "prompt": "prompt",
        "prompt_append": "promptAppend",
        "steps": "steps",
        "temperature": "temperature",
        "tools": "tools",
        "top_p": "topP",
        "variant": "variant",
    }

    name: str
    options: dict[str, Any]
    color: str | None = None
    description: str | None = None
    hidden: bool | None = None
    model: _models.ModelRef | None = None
    permission: list[_models.PermissionRule] | None = None
    prompt: str | None = None
    prompt_append: str | None = None
    steps: int | None = None
    temperature: float | None = None
    tools: _models.AgentTools | None = None
    top_p: float | None = None
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Agent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Agent.name")
        value = data.get("options")
        self.options = value if type(value) is dict else mismatch(value, "Agent.options")
        value = data.get("color")
        self.color = value if type(value) is str or value is None else mismatch(value, "Agent.color")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "Agent.description")
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "Agent.hidden")
        value = data.get("model")
        self.model = None if value is None else _models.ModelRef.from_dict(value)
        value = data.get("permission")
        self.permission = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Agent.permission")
        )
        value = data.get("prompt")
        self.prompt = value if type(value) is str or value is None else mismatch(value, "Agent.prompt")
        value = data.get("promptAppend")
        self.prompt_append = value if type(value) is str or value is None else mismatch(value, "Agent.prompt_append")
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER or value is None else mismatch(value, "Agent.steps")
        value = data.get("temperature")
        self.temperature = value if type(value) in NUMBER or value is None else mismatch(value, "Agent.temperature")
        value = data.get("tools")
        self.tools = None if value is None else _models.AgentTools.from_dict(value)
        value = data.get("topP")
        self.top_p = value if type(value) in NUMBER or value is None else mismatch(value, "Agent.top_p")
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "Agent.variant")
        return self
