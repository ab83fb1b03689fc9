from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelModalities(Model):
    _wire: ClassVar = {"input": "input", "output": "output"}

    input: list[Literal["text", "audio", "image", "video", "pdf"] | str]
    output: list[Literal["text", "audio", "image", "video", "pdf"] | str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelModalities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = (
            [item if type(item) is str else mismatch(item, "ProviderConfigModelModalities.input") for item in value]
            if type(value) is list
            else mismatch(value, "ProviderConfigModelModalities.input")
        )
        value = data.get("output")
        self.output = (
            [item if type(item) is str else mismatch(item, "ProviderConfigModelModalities.output") for item in value]
            if type(value) is list
            else mismatch(value, "ProviderConfigModelModalities.output")
        )
        return self
