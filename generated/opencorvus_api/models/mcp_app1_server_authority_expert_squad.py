from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class McpApp1ServerAuthorityExpertSquad(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "expert_squad_id": "expertSquadID",
        "kind": "kind",
        "mcp_server_config_sha256": "mcpServerConfigSHA256",
        "projection_hash": "projectionHash",
        "provider_kind": "providerKind",
        "provider_name": "providerName",
        "task_id": "taskID",
        "tool_ref": "toolRef",
    }

    agent_id: str
    expert_squad_id: str
    kind: Literal["expert-squad"] = "expert-squad"
    mcp_server_config_sha256: str
    projection_hash: str
    provider_kind: Literal["package-mcp-tool", "default-mcp-tool"] | str
    provider_name: str
    task_id: str
    tool_ref: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "McpApp1ServerAuthorityExpertSquad")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.agent_id")
        value = data.get("expertSquadID")
        self.expert_squad_id = (
            value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.expert_squad_id")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.kind")
        )
        value = data.get("mcpServerConfigSHA256")
        self.mcp_server_config_sha256 = (
            value
            if type(value) is str
            else mismatch(value, "McpApp1ServerAuthorityExpertSquad.mcp_server_config_sha256")
        )
        value = data.get("projectionHash")
        self.projection_hash = (
            value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.projection_hash")
        )
        value = data.get("providerKind")
        self.provider_kind = (
            value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.provider_kind")
        )
        value = data.get("providerName")
        self.provider_name = (
            value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.provider_name")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.task_id")
        value = data.get("toolRef")
        self.tool_ref = value if type(value) is str else mismatch(value, "McpApp1ServerAuthorityExpertSquad.tool_ref")
        return self
