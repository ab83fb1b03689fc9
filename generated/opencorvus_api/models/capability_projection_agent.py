from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CapabilityProjectionAgent(Model):
    _wire: ClassVar = {
        "base_role": "base_role",
        "built_in_tool_ids": "built_in_tool_ids",
        "default_mcp_prompt_refs": "default_mcp_prompt_refs",
        "default_mcp_resource_refs": "default_mcp_resource_refs",
        "default_mcp_server_refs": "default_mcp_server_refs",
        "default_mcp_tool_refs": "default_mcp_tool_refs",
        "default_skill_refs": "default_skill_refs",
        "default_tool_refs": "default_tool_refs",
        "inherit_base_tools": "inherit_base_tools",
        "label": "label",
        "package_mcp_prompt_refs": "package_mcp_prompt_refs",
        "package_mcp_resource_refs": "package_mcp_resource_refs",
        "package_mcp_server_refs": "package_mcp_server_refs",
        "package_mcp_tool_refs": "package_mcp_tool_refs",
        "package_skill_refs": "package_skill_refs",
        "package_tool_refs": "package_tool_refs",
        "description": "description",
        "execution_contract": "execution_contract",
        "prompt": "prompt",
    }

    base_role: str
    built_in_tool_ids: list[str]
    default_mcp_prompt_refs: list[str]
    default_mcp_resource_refs: list[str]
    default_mcp_server_refs: list[str]
    default_mcp_tool_refs: list[str]
    default_skill_refs: list[str]
    default_tool_refs: list[str]
    inherit_base_tools: bool
    label: str
    package_mcp_prompt_refs: list[str]
    package_mcp_resource_refs: list[str]
    package_mcp_server_refs: list[str]
    package_mcp_tool_refs: list[str]
    package_skill_refs: list[str]
    package_tool_refs: list[str]
    description: str | None = None
    execution_contract: Literal["platform_integrity_review"] | None = None
    prompt: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CapabilityProjectionAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("base_role")
        self.base_role = value if type(value) is str else mismatch(value, "CapabilityProjectionAgent.base_role")
        value = data.get("built_in_tool_ids")
        self.built_in_tool_ids = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.built_in_tool_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.built_in_tool_ids")
        )
        value = data.get("default_mcp_prompt_refs")
        self.default_mcp_prompt_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_mcp_prompt_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_mcp_prompt_refs")
        )
        value = data.get("default_mcp_resource_refs")
        self.default_mcp_resource_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_mcp_resource_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_mcp_resource_refs")
        )
        value = data.get("default_mcp_server_refs")
        self.default_mcp_server_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_mcp_server_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_mcp_server_refs")
        )
        value = data.get("default_mcp_tool_refs")
        self.default_mcp_tool_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_mcp_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_mcp_tool_refs")
        )
        value = data.get("default_skill_refs")
        self.default_skill_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_skill_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_skill_refs")
        )
        value = data.get("default_tool_refs")
        self.default_tool_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.default_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.default_tool_refs")
        )
        value = data.get("inherit_base_tools")
        self.inherit_base_tools = (
            value if type(value) is bool else mismatch(value, "CapabilityProjectionAgent.inherit_base_tools")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "CapabilityProjectionAgent.label")
        value = data.get("package_mcp_prompt_refs")
        self.package_mcp_prompt_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_mcp_prompt_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_mcp_prompt_refs")
        )
        value = data.get("package_mcp_resource_refs")
        self.package_mcp_resource_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_mcp_resource_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_mcp_resource_refs")
        )
        value = data.get("package_mcp_server_refs")
        self.package_mcp_server_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_mcp_server_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_mcp_server_refs")
        )
        value = data.get("package_mcp_tool_refs")
        self.package_mcp_tool_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_mcp_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_mcp_tool_refs")
        )
        value = data.get("package_skill_refs")
        self.package_skill_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_skill_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_skill_refs")
        )
        value = data.get("package_tool_refs")
        self.package_tool_refs = (
            [
                item if type(item) is str else mismatch(item, "CapabilityProjectionAgent.package_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CapabilityProjectionAgent.package_tool_refs")
        )
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "CapabilityProjectionAgent.description")
        )
        value = data.get("execution_contract")
        self.execution_contract = (
            cast(Any, value)
            if type(value) is str
            else value
            if value is None
            else mismatch(value, "CapabilityProjectionAgent.execution_contract")
        )
        value = data.get("prompt")
        self.prompt = (
            value if type(value) is str or value is None else mismatch(value, "CapabilityProjectionAgent.prompt")
        )
        return self
