from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthAuthorization(Model):
    _wire: ClassVar = {"instructions": "instructions", "method": "method", "url": "url", "flow_id": "flowID"}

    instructions: str
    method: Literal["auto"] | Literal["code"]
    url: str
    flow_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthAuthorization")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("instructions")
        self.instructions = value if type(value) is str else mismatch(value, "ProviderAuthAuthorization.instructions")
        value = data.get("method")
        self.method = cast(Any, value) if type(value) is str else mismatch(value, "ProviderAuthAuthorization.method")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ProviderAuthAuthorization.url")
        value = data.get("flowID")
        self.flow_id = (
            value if type(value) is str or value is None else mismatch(value, "ProviderAuthAuthorization.flow_id")
        )
        return self
