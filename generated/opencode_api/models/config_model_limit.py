from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelLimit(Model):
    _wire: ClassVar = {"context": "context", "input": "input", "output": "output"}

    context: int | None = None
    input: int | None = None
    output: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelLimit")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("context")
        self.context = value if type(value) in NUMBER or value is None else mismatch(value, "ConfigModelLimit.context")
        value = data.get("input")
        self.input = value if type(value) in NUMBER or value is None else mismatch(value, "ConfigModelLimit.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER or value is None else mismatch(value, "ConfigModelLimit.output")
        return self
