from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class HealthPaths(Model):
    _wire: ClassVar = {"data": "data", "database": "database", "home": "home"}

    data: str
    database: str
    home: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "HealthPaths")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "HealthPaths.data")
        value = data.get("database")
        self.database = value if type(value) is str else mismatch(value, "HealthPaths.database")
        value = data.get("home")
        self.home = value if type(value) is str else mismatch(value, "HealthPaths.home")
        return self
