from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigAgentRequest(Model):
    _wire: ClassVar = {"body": "body", "headers": "headers"}

    body: dict[str, Any] | None = None
    headers: dict[str, str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigAgentRequest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body")
        self.body = value if type(value) is dict or value is None else mismatch(value, "ConfigAgentRequest.body")
        value = data.get("headers")
        self.headers = (
            {
                key: item if type(item) is str else mismatch(item, "ConfigAgentRequest.headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigAgentRequest.headers")
        )
        return self
