from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ValidationIssue(Model):
    _wire: ClassVar = {"code": "code", "message": "message", "path": "path"}

    code: str | None = None
    message: str | None = None
    path: list[Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ValidationIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str or value is None else mismatch(value, "ValidationIssue.code")
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "ValidationIssue.message")
        value = data.get("path")
        self.path = value if type(value) is list or value is None else mismatch(value, "ValidationIssue.path")
        return self
