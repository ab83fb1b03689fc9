from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConfigUpdateRuntimeTemplate(Model):
    _wire: ClassVar = {
        "model": "model",
        "options": "options",
        "prompt_append": "prompt_append",
        "steps": "steps",
        "temperature": "temperature",
        "top_p": "top_p",
        "variant": "variant",
    }

    model: str | None = None
    options: dict[str, Any] | None = None
    prompt_append: str | None = None
    steps: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConfigUpdateRuntimeTemplate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("model")
        self.model = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.model")
        )
        value = data.get("options")
        self.options = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.options")
        )
        value = data.get("prompt_append")
        self.prompt_append = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.prompt_append")
        )
        value = data.get("steps")
        self.steps = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.steps")
        )
        value = data.get("temperature")
        self.temperature = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.temperature")
        )
        value = data.get("top_p")
        self.top_p = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.top_p")
        )
        value = data.get("variant")
        self.variant = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionConfigUpdateRuntimeTemplate.variant")
        )
        return self
