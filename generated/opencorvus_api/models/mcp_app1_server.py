from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1Server(Model):
    _wire: ClassVar = {"id": "id", "authority": "authority", "config_digest": "configDigest"}

    id: str
    authority: _models.McpApp1ServerAuthority
    config_digest: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1Server")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "McpApp1Server.id")
        value = data.get("authority")
        self.authority = (
            _unions.mcp_app1_server_authority(value)
            if type(value) is dict
            else mismatch(value, "McpApp1Server.authority")
        )
        value = data.get("configDigest")
        self.config_digest = value if type(value) is str else mismatch(value, "McpApp1Server.config_digest")
        return self
