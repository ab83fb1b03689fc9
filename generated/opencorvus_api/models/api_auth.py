from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ApiAuth(Model):
    _wire: ClassVar = {"type": "type", "key": "key", "metadata": "metadata"}

    type: Literal["api"] = "api"
    key: str
    metadata: dict[str, str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ApiAuth")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ApiAuth.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ApiAuth.key")
        value = data.get("metadata")
        self.metadata = (
            {key: item if type(item) is str else mismatch(item, "ApiAuth.metadata") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ApiAuth.metadata")
        )
        return self
