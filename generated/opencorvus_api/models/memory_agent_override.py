from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MemoryAgentOverride(Model):
    _wire: ClassVar = {
        "color": "color",
        "description": "description",
        "options": "options",
        "permission": "permission",
        "prompt": "prompt",
        "prompt_append": "prompt_append",
        "steps": "steps",
        "temperature": "temperature",
        "top_p": "top_p",
        "variant": "variant",
    }

    color: str | Literal["primary", "secondary", "accent", "success", "warning", "error", "info"] | None = None
    description: str | None = None
    options: dict[str, Any] | None = None
    permission: _models.PermissionConfig | Literal["allow", "deny"] | str | None = None
    prompt: str | None = None
    prompt_append: str | None = None
    steps: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MemoryAgentOverride")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("color")
        self.color = value if type(value) is str or value is None else mismatch(value, "MemoryAgentOverride.color")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "MemoryAgentOverride.description")
        )
        value = data.get("options")
        self.options = value if type(value) is dict or value is None else mismatch(value, "MemoryAgentOverride.options")
        value = data.get("permission")
        self.permission = (
            _models.PermissionConfig.from_dict(value)
            if type(value) is dict
            else value
            if type(value) is str or value is None
            else mismatch(value, "MemoryAgentOverride.permission")
        )
        value = data.get("prompt")
        self.prompt = value if type(value) is str or value is None else mismatch(value, "MemoryAgentOverride.prompt")
        value = data.get("prompt_append")
        self.prompt_append = (
            value if type(value) is str or value is None else mismatch(value, "MemoryAgentOverride.prompt_append")
        )
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER or value is None else mismatch(value, "MemoryAgentOverride.steps")
        value = data.get("temperature")
        self.temperature = (
            value if type(value) in NUMBER or value is None else mismatch(value, "MemoryAgentOverride.temperature")
        )
        value = data.get("top_p")
        self.top_p = value if type(value) in NUMBER or value is None else mismatch(value, "MemoryAgentOverride.top_p")
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "MemoryAgentOverride.variant")
        return self
