from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelCapabilities(Model):
    _wire: ClassVar = {
        "input": "input",
        "output": "output",
        "reasoning": "reasoning",
        "temperature": "temperature",
        "tools": "tools",
    }

    input: list[str] | None = None
    output: list[str] | None = None
    reasoning: _models.ConfigModelReasoning | None = None
    temperature: bool | None = None
    tools: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = (
            [item if type(item) is str else mismatch(item, "ConfigModelCapabilities.input") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigModelCapabilities.input")
        )
        value = data.get("output")
        self.output = (
            [item if type(item) is str else mismatch(item, "ConfigModelCapabilities.output") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigModelCapabilities.output")
        )
        value = data.get("reasoning")
        self.reasoning = (
            _unions.config_model_reasoning(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigModelCapabilities.reasoning")
        )
        value = data.get("temperature")
        self.temperature = (
            value if type(value) is bool or value is None else mismatch(value, "ConfigModelCapabilities.temperature")
        )
        value = data.get("tools")
        self.tools = value if type(value) is bool or value is None else mismatch(value, "ConfigModelCapabilities.tools")
        return self
