from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpLocalConfigTimeout(Model):
    _wire: ClassVar = {"catalog": "catalog", "execution": "execution", "startup": "startup"}

    catalog: int | None = None
    execution: int | None = None
    startup: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpLocalConfigTimeout")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog")
        self.catalog = (
            value if type(value) in NUMBER or value is None else mismatch(value, "McpLocalConfigTimeout.catalog")
        )
        value = data.get("execution")
        self.execution = (
            value if type(value) in NUMBER or value is None else mismatch(value, "McpLocalConfigTimeout.execution")
        )
        value = data.get("startup")
        self.startup = (
            value if type(value) in NUMBER or value is None else mismatch(value, "McpLocalConfigTimeout.startup")
        )
        return self
