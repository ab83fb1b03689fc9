from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMcpServer(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "capabilities": "capabilities",
        "source_name": "sourceName",
        "target_server_id": "targetServerID",
        "transport": "transport",
        "url": "url",
    }

    agent_id: str
    capabilities: _models.ExpertSquadMulticaPreviewMcpServerCapabilities
    source_name: str
    target_server_id: str
    transport: Literal["streamable-http", "sse"] | str
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMcpServer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpServer.agent_id")
        value = data.get("capabilities")
        self.capabilities = _models.ExpertSquadMulticaPreviewMcpServerCapabilities.from_dict(value)
        value = data.get("sourceName")
        self.source_name = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpServer.source_name")
        )
        value = data.get("targetServerID")
        self.target_server_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpServer.target_server_id")
        )
        value = data.get("transport")
        self.transport = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpServer.transport")
        )
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpServer.url")
        return self
