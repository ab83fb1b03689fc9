from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfo(Model):
    _wire: ClassVar = {
        "schema": "$schema",
        "agents": "agents",
        "commands": "commands",
        "compaction": "compaction",
        "default_agent": "default_agent",
        "enterprise": "enterprise",
        "experimental": "experimental",
        "formatter": "formatter",
        "instructions": "instructions",
        "lsp": "lsp",
        "mcp": "mcp",
        "media": "media",
        "model": "model",
        "permissions": "permissions",
        "plugins": "plugins",
        "policies": "policies",
        "providers": "providers",
        "references": "references",
        "share": "share",
        "shell": "shell",
        "skills": "skills",
        "snapshots": "snapshots",
        "timezone": "timezone",
        "tool_output": "tool_output",
        "update": "update",
        "username": "username",
        "warming": "warming",
        "watcher": "watcher",
        "websearch": "websearch",
        "worktree": "worktree",
    }

    schema: str | None = None
    agents: dict[str, _models.ConfigAgent] | None = None
    commands: dict[str, _models.ConfigCommand] | None = None
    compaction: _models.ConfigInfoCompaction | None = None
    default_agent: str | None = None
    enterprise: _models.ConfigInfoEnterprise | None = None
    experimental: _models.ConfigInfoExperimental | None = None
    formatter: bool | dict[str, _models.ConfigFormatterEntry] | None = None
    instructions: list[str] | None = None
    lsp: bool | dict[str, _models.ConfigInfoLspItem] | None = None
    mcp: _models.ConfigInfoMcp | None = None
    media: _models.ConfigInfoMedia | None = None
    model: str | _models.ConfigInfoModel | None = None
    permissions: list[_models.PermissionRule] | None = None
    plugins: list[str | _models.ConfigPluginEntry] | None = None
    policies: list[_models.ConfigInfoPolicy] | None = None
    providers: dict[str, _models.ConfigProvider] | None = None
    references: dict[str, _models.ConfigInfoReference | str] | None = None
    share: Literal["manual", "auto", "disabled"] | str | None = None
    shell: str | None = None
    skills: list[str] | None = None
    snapshots: bool | None = None
    timezone: str | None = None
    tool_output: _models.ConfigInfoToolOutput | None = None
    update: Literal["disable", "notify", "auto"] | str | None = None
    username: str | None = None
    warming: bool | _models.ConfigWarming | None = None
    watcher: _models.ConfigInfoWatcher | None = None
    websearch: Literal[False] | _models.ConfigWebSearchInfo | None = None
    worktree: _models.ConfigWorktree | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("$schema")
        self.schema = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.schema")
        value = data.get("agents")
        self.agents = (
            {key: _models.ConfigAgent.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfo.agents")
        )
        value = data.get("commands")
        self.commands = (
            {key: _models.ConfigCommand.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfo.commands")
        )
        value = data.get("compaction")
        self.compaction = None if value is None else _models.ConfigInfoCompaction.from_dict(value)
        value = data.get("default_agent")
        self.default_agent = (
            value if type(value) is str or value is None else mismatch(value, "ConfigInfo.default_agent")
        )
        value = data.get("enterprise")
        self.enterprise = None if value is None else _models.ConfigInfoEnterprise.from_dict(value)
        value = data.get("experimental")
        self.experimental = None if value is None else _models.ConfigInfoExperimental.from_dict(value)
        value = data.get("formatter")
        self.formatter = (
            value
            if type(value) is bool or value is None
            else {key: _models.ConfigFormatterEntry.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ConfigInfo.formatter")
        )
        value = data.get("instructions")
        self.instructions = (
            [item if type(item) is str else mismatch(item, "ConfigInfo.instructions") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfo.instructions")
        )
        value = data.get("lsp")
        self.lsp = (
            value
            if type(value) is bool or value is None
            else {key: _unions.config_info_lsp_item(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ConfigInfo.lsp")
        )
        value = data.get("mcp")
        self.mcp = None if value is None else _models.ConfigInfoMcp.from_dict(value)
        value = data.get("media")
        self.media = None if value is None else _models.ConfigInfoMedia.from_dict(value)
        value = data.get("model")
        self.model = (
            value
            if type(value) is str or value is None
            else _models.ConfigInfoModel.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigInfo.model")
        )
        value = data.get("permissions")
        self.permissions = (
            [_models.PermissionRule.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfo.permissions")
        )
        value = data.get("plugins")
        self.plugins = (
            [
                item
                if type(item) is str
                else _models.ConfigPluginEntry.from_dict(item)
                if type(item) is dict
                else mismatch(item, "ConfigInfo.plugins")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfo.plugins")
        )
        value = data.get("policies")
        self.policies = (
            [_models.ConfigInfoPolicy.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfo.policies")
        )
        value = data.get("providers")
        self.providers = (
            {key: _models.ConfigProvider.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfo.providers")
        )
        value = data.get("references")
        self.references = (
            {
                key: _unions.config_info_reference(item)
                if type(item) is dict
                else item
                if type(item) is str
                else mismatch(item, "ConfigInfo.references")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfo.references")
        )
        value = data.get("share")
        self.share = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.share")
        value = data.get("shell")
        self.shell = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.shell")
        value = data.get("skills")
        self.skills = (
            [item if type(item) is str else mismatch(item, "ConfigInfo.skills") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigInfo.skills")
        )
        value = data.get("snapshots")
        self.snapshots = value if type(value) is bool or value is None else mismatch(value, "ConfigInfo.snapshots")
        value = data.get("timezone")
        self.timezone = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.timezone")
        value = data.get("tool_output")
        self.tool_output = None if value is None else _models.ConfigInfoToolOutput.from_dict(value)
        value = data.get("update")
        self.update = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.update")
        value = data.get("username")
        self.username = value if type(value) is str or value is None else mismatch(value, "ConfigInfo.username")
        value = data.get("warming")
        self.warming = (
            value
            if type(value) is bool or value is None
            else _models.ConfigWarming.from_dict(value)
            if type(value) is dict
            else mismatch(value, "ConfigInfo.warming")
        )
        value = data.get("watcher")
        self.watcher = None if value is None else _models.ConfigInfoWatcher.from_dict(value)
        value = data.get("websearch")
        self.websearch = (
            cast(Any, value)
            if type(value) is bool
            else _models.ConfigWebSearchInfo.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ConfigInfo.websearch")
        )
        value = data.get("worktree")
        self.worktree = None if value is None else _models.ConfigWorktree.from_dict(value)
        return self
