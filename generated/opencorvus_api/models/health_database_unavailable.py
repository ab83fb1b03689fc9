from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class HealthDatabaseUnavailable(Model):
    _wire: ClassVar = {
        "code": "code",
        "message": "message",
        "operation": "operation",
        "path": "path",
        "byte_offset": "byteOffset",
        "errno": "errno",
    }

    code: str
    message: str
    operation: str
    path: str
    byte_offset: float | None = None
    errno: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "HealthDatabaseUnavailable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "HealthDatabaseUnavailable.code")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "HealthDatabaseUnavailable.message")
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "HealthDatabaseUnavailable.operation")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "HealthDatabaseUnavailable.path")
        value = data.get("byteOffset")
        self.byte_offset = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "HealthDatabaseUnavailable.byte_offset")
        )
        value = data.get("errno")
        self.errno = (
            value if type(value) in NUMBER or value is None else mismatch(value, "HealthDatabaseUnavailable.errno")
        )
        return self
