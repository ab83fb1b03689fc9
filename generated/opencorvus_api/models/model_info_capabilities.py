from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoCapabilities(Model):
    _wire: ClassVar = {
        "attachment": "attachment",
        "input": "input",
        "interleaved": "interleaved",
        "output": "output",
        "reasoning": "reasoning",
        "temperature": "temperature",
        "toolcall": "toolcall",
    }

    attachment: bool
    input: _models.Modalities
    interleaved: bool | _models.ModelInfoCapabilitiesInterleaved
    output: _models.Modalities
    reasoning: bool
    temperature: bool
    toolcall: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("attachment")
        self.attachment = value if type(value) is bool else mismatch(value, "ModelInfoCapabilities.attachment")
        value = data.get("input")
        self.input = _models.Modalities.from_dict(value)
        value = data.get("interleaved")
        self.interleaved = (
            value
            if type(value) is bool
            else _models.ModelInfoCapabilitiesInterleaved.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ModelInfoCapabilities.interleaved")
        )
        value = data.get("output")
        self.output = _models.Modalities.from_dict(value)
        value = data.get("reasoning")
        self.reasoning = value if type(value) is bool else mismatch(value, "ModelInfoCapabilities.reasoning")
        value = data.get("temperature")
        self.temperature = value if type(value) is bool else mismatch(value, "ModelInfoCapabilities.temperature")
        value = data.get("toolcall")
        self.toolcall = value if type(value) is bool else mismatch(value, "ModelInfoCapabilities.toolcall")
        return self
