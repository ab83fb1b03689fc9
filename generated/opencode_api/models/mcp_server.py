from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpServer(Model):
    _wire: ClassVar = {"name": "name", "status": "status", "integration_id": "integrationID", "title": "title"}

    name: str
    status: _models.McpServerStatus
    integration_id: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpServer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "McpServer.name")
        value = data.get("status")
        self.status = _unions.mcp_server_status(value) if type(value) is dict else mismatch(value, "McpServer.status")
        value = data.get("integrationID")
        self.integration_id = (
            value if type(value) is str or value is None else mismatch(value, "McpServer.integration_id")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "McpServer.title")
        return self
