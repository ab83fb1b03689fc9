from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogActiveAgentProjectionAgent(Model):
    _wire: ClassVar = {
        "agent_id": "agent_id",
        "base_role": "base_role",
        "built_in_tool_ids": "built_in_tool_ids",
        "default_mcp_prompt_refs": "default_mcp_prompt_refs",
        "default_mcp_resource_refs": "default_mcp_resource_refs",
        "default_mcp_server_refs": "default_mcp_server_refs",
        "default_mcp_tool_refs": "default_mcp_tool_refs",
        "default_skill_refs": "default_skill_refs",
        "default_tool_refs": "default_tool_refs",
        "dispatch_adapter_id": "dispatch_adapter_id",
        "label": "label",
        "package_mcp_prompt_refs": "package_mcp_prompt_refs",
        "package_mcp_resource_refs": "package_mcp_resource_refs",
        "package_mcp_server_refs": "package_mcp_server_refs",
        "package_mcp_tool_refs": "package_mcp_tool_refs",
        "package_skill_refs": "package_skill_refs",
        "package_tool_refs": "package_tool_refs",
        "projection_hash": "projection_hash",
        "session_kind": "session_kind",
        "description": "description",
    }

    agent_id: str
    base_role: str
    built_in_tool_ids: list[str]
    default_mcp_prompt_refs: list[str]
    default_mcp_resource_refs: list[str]
    default_mcp_server_refs: list[str]
    default_mcp_tool_refs: list[str]
    default_skill_refs: list[str]
    default_tool_refs: list[str]
    dispatch_adapter_id: str
    label: str
    package_mcp_prompt_refs: list[str]
    package_mcp_resource_refs: list[str]
    package_mcp_server_refs: list[str]
    package_mcp_tool_refs: list[str]
    package_skill_refs: list[str]
    package_tool_refs: list[str]
    projection_hash: str
    session_kind: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogActiveAgentProjectionAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.agent_id")
        )
        value = data.get("base_role")
        self.base_role = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.base_role")
        )
        value = data.get("built_in_tool_ids")
        self.built_in_tool_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.built_in_tool_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.built_in_tool_ids")
        )
        value = data.get("default_mcp_prompt_refs")
        self.default_mcp_prompt_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_prompt_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_prompt_refs")
        )
        value = data.get("default_mcp_resource_refs")
        self.default_mcp_resource_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_resource_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_resource_refs")
        )
        value = data.get("default_mcp_server_refs")
        self.default_mcp_server_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_server_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_server_refs")
        )
        value = data.get("default_mcp_tool_refs")
        self.default_mcp_tool_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_mcp_tool_refs")
        )
        value = data.get("default_skill_refs")
        self.default_skill_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_skill_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_skill_refs")
        )
        value = data.get("default_tool_refs")
        self.default_tool_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.default_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.default_tool_refs")
        )
        value = data.get("dispatch_adapter_id")
        self.dispatch_adapter_id = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.dispatch_adapter_id")
        )
        value = data.get("label")
        self.label = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.label")
        )
        value = data.get("package_mcp_prompt_refs")
        self.package_mcp_prompt_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_prompt_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_prompt_refs")
        )
        value = data.get("package_mcp_resource_refs")
        self.package_mcp_resource_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_resource_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_resource_refs")
        )
        value = data.get("package_mcp_server_refs")
        self.package_mcp_server_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_server_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_server_refs")
        )
        value = data.get("package_mcp_tool_refs")
        self.package_mcp_tool_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_mcp_tool_refs")
        )
        value = data.get("package_skill_refs")
        self.package_skill_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_skill_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_skill_refs")
        )
        value = data.get("package_tool_refs")
        self.package_tool_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveAgentProjectionAgent.package_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.package_tool_refs")
        )
        value = data.get("projection_hash")
        self.projection_hash = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.projection_hash")
        )
        value = data.get("session_kind")
        self.session_kind = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.session_kind")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjectionAgent.description")
        )
        return self
