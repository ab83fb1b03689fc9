from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelCapabilities(Model):
    _wire: ClassVar = {"input": "input", "output": "output", "tools": "tools", "temperature": "temperature"}

    input: list[str]
    output: list[str]
    tools: bool
    temperature: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = (
            [item if type(item) is str else mismatch(item, "ModelCapabilities.input") for item in value]
            if type(value) is list
            else mismatch(value, "ModelCapabilities.input")
        )
        value = data.get("output")
        self.output = (
            [item if type(item) is str else mismatch(item, "ModelCapabilities.output") for item in value]
            if type(value) is list
            else mismatch(value, "ModelCapabilities.output")
        )
        value = data.get("tools")
        self.tools = value if type(value) is bool else mismatch(value, "ModelCapabilities.tools")
        value = data.get("temperature")
        self.temperature = (
            value if type(value) is bool or value is None else mismatch(value, "ModelCapabilities.temperature")
        )
        return self
