from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpOAuthConfig(Model):
    _wire: ClassVar = {"client_id": "clientId", "client_secret": "clientSecret", "scope": "scope"}

    client_id: str | None = None
    client_secret: str | None = None
    scope: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpOAuthConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("clientId")
        self.client_id = value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.client_id")
        value = data.get("clientSecret")
        self.client_secret = (
            value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.client_secret")
        )
        value = data.get("scope")
        self.scope = value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.scope")
        return self
