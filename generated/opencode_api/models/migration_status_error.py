from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MigrationStatusError(Model):
    _wire: ClassVar = {"error": "error", "status": "status"}

    error: str
    status: Literal["error"] = "error"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MigrationStatusError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("error")
        self.error = value if type(value) is str else mismatch(value, "MigrationStatusError.error")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "MigrationStatusError.status")
        return self
