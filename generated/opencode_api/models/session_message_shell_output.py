from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageShellOutput(Model):
    _wire: ClassVar = {"cursor": "cursor", "output": "output", "size": "size", "truncated": "truncated"}

    cursor: int
    output: str
    size: int
    truncated: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageShellOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cursor")
        self.cursor = value if type(value) in NUMBER else mismatch(value, "SessionMessageShellOutput.cursor")
        value = data.get("output")
        self.output = value if type(value) is str else mismatch(value, "SessionMessageShellOutput.output")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "SessionMessageShellOutput.size")
        value = data.get("truncated")
        self.truncated = value if type(value) is bool else mismatch(value, "SessionMessageShellOutput.truncated")
        return self
