from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MigrationStatusIdle(Model):
    _wire: ClassVar = {"status": "status"}

    status: Literal["required", "completed"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MigrationStatusIdle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "MigrationStatusIdle.status")
        return self
