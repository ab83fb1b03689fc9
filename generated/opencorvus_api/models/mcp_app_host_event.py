from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpAppHostEvent(Model):
    _wire: ClassVar = {"type": "type", "artifact_id": "artifactID", "server_id": "serverID"}

    type: (
        Literal[
            "mcp-app.connected",
            "mcp-app.heartbeat",
            "mcp-app.lifecycle_changed",
            "tools/list_changed",
            "resources/list_changed",
            "prompts/list_changed",
        ]
        | str
    )
    artifact_id: str | None = None
    server_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpAppHostEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "McpAppHostEvent.type")
        value = data.get("artifactID")
        self.artifact_id = (
            value if type(value) is str or value is None else mismatch(value, "McpAppHostEvent.artifact_id")
        )
        value = data.get("serverID")
        self.server_id = value if type(value) is str or value is None else mismatch(value, "McpAppHostEvent.server_id")
        return self
