from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpRemoteConfig(Model):
    _wire: ClassVar = {
        "type": "type",
        "transport": "transport",
        "url": "url",
        "credential": "credential",
        "enabled": "enabled",
        "headers": "headers",
        "oauth": "oauth",
        "timeout": "timeout",
    }

    type: Literal["remote"] = "remote"
    transport: Literal["streamable-http", "sse"] | str
    url: str
    credential: _models.McpRemoteConfigCredential | None = None
    enabled: bool | None = None
    headers: dict[str, str] | None = None
    oauth: _models.McpOAuthConfig | Literal[False] | None = None
    timeout: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpRemoteConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpRemoteConfig.type")
        value = data.get("transport")
        self.transport = value if type(value) is str else mismatch(value, "McpRemoteConfig.transport")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "McpRemoteConfig.url")
        value = data.get("credential")
        self.credential = (
            _unions.mcp_remote_config_credential(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "McpRemoteConfig.credential")
        )
        value = data.get("enabled")
        self.enabled = value if type(value) is bool or value is None else mismatch(value, "McpRemoteConfig.enabled")
        value = data.get("headers")
        self.headers = (
            {
                key: item if type(item) is str else mismatch(item, "McpRemoteConfig.headers")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "McpRemoteConfig.headers")
        )
        value = data.get("oauth")
        self.oauth = (
            _models.McpOAuthConfig.from_dict(value)
            if type(value) is dict
            else cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "McpRemoteConfig.oauth")
        )
        value = data.get("timeout")
        self.timeout = value if type(value) in NUMBER or value is None else mismatch(value, "McpRemoteConfig.timeout")
        return self
