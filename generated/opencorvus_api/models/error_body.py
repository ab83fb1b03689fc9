from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ErrorBody(Model):
    _wire: ClassVar = {"data": "data", "error": "error", "message": "message", "name": "name", "success": "success"}

    data: Any = None
    error: list[_models.ValidationIssue] | None = None
    message: str | None = None
    name: str | None = None
    success: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ErrorBody")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = value
        value = data.get("error")
        self.error = (
            [_models.ValidationIssue.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ErrorBody.error")
        )
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "ErrorBody.message")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ErrorBody.name")
        value = data.get("success")
        self.success = value if type(value) is bool or value is None else mismatch(value, "ErrorBody.success")
        return self
