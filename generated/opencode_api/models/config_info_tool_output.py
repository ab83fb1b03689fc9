from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoToolOutput(Model):
    _wire: ClassVar = {"max_bytes": "max_bytes", "max_lines": "max_lines"}

    max_bytes: int | None = None
    max_lines: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoToolOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("max_bytes")
        self.max_bytes = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigInfoToolOutput.max_bytes")
        )
        value = data.get("max_lines")
        self.max_lines = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ConfigInfoToolOutput.max_lines")
        )
        return self
