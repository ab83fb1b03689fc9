from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoMcp(Model):
    _wire: ClassVar = {"servers": "servers", "timeout": "timeout"}

    servers: dict[str, _models.ConfigInfoMcpServer] | None = None
    timeout: _models.McpLocalConfigTimeout | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoMcp")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("servers")
        self.servers = (
            {key: _unions.config_info_mcp_server(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfoMcp.servers")
        )
        value = data.get("timeout")
        self.timeout = None if value is None else _models.McpLocalConfigTimeout.from_dict(value)
        return self
