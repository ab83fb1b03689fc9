from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpOAuthConfig(Model):
    _wire: ClassVar = {
        "auth_server_metadata_url": "auth_server_metadata_url",
        "callback_port": "callback_port",
        "client_id": "client_id",
        "client_secret": "client_secret",
        "redirect_uri": "redirect_uri",
        "scope": "scope",
    }

    auth_server_metadata_url: str | None = None
    callback_port: int | None = None
    client_id: str | None = None
    client_secret: str | None = None
    redirect_uri: str | None = None
    scope: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpOAuthConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auth_server_metadata_url")
        self.auth_server_metadata_url = (
            value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.auth_server_metadata_url")
        )
        value = data.get("callback_port")
        self.callback_port = (
            value if type(value) in NUMBER or value is None else mismatch(value, "McpOAuthConfig.callback_port")
        )
        value = data.get("client_id")
        self.client_id = value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.client_id")
        value = data.get("client_secret")
        self.client_secret = (
            value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.client_secret")
        )
        value = data.get("redirect_uri")
        self.redirect_uri = (
            value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.redirect_uri")
        )
        value = data.get("scope")
        self.scope = value if type(value) is str or value is None else mismatch(value, "McpOAuthConfig.scope")
        return self
