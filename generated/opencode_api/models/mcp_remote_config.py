from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpRemoteConfig(Model):
    _wire: ClassVar = {
        "type": "type",
        "url": "url",
        "codemode": "codemode",
        "disabled": "disabled",
        "headers": "headers",
        "oauth": "oauth",
        "protocol": "protocol",
        "timeout": "timeout",
    }

    type: Literal["remote"] = "remote"
    url: str
    codemode: bool | None = None
    disabled: bool | None = None
    headers: dict[str, str] | None = None
    oauth: _models.McpOAuthConfig | Literal[False] | None = None
    protocol: Literal["legacy", "auto", "2026-07-28"] | str | None = None
    timeout: _models.McpLocalConfigTimeout | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpRemoteConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "McpRemoteConfig.type")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "McpRemoteConfig.url")
        value = data.get("codemode")
        self.codemode = value if type(value) is bool or value is None else mismatch(value, "McpRemoteConfig.codemode")
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "McpRemoteConfig.disabled")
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
        value = data.get("protocol")
        self.protocol = value if type(value) is str or value is None else mismatch(value, "McpRemoteConfig.protocol")
        value = data.get("timeout")
        self.timeout = None if value is None else _models.McpLocalConfigTimeout.from_dict(value)
        return self
