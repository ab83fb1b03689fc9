from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Config(Model):
    _wire: ClassVar = {
        "schema": "$schema",
        "agent": "agent",
        "assistant": "assistant",
        "autoupdate": "autoupdate",
        "channel": "channel",
        "command": "command",
        "compaction": "compaction",
        "default_agent": "default_agent",
        "disabled_providers": "disabled_providers",
        "enabled_providers": "enabled_providers",
        "experimental": "experimental",
        "expert_squads": "expert_squads",
        "formatter": "formatter",
        "instructions": "instructions",
        "local_environment": "local_environment",
        "locale": "locale",
        "log_level": "logLevel",
        "lsp": "lsp",
        "mcp": "mcp",
        "model": "model",
        "network": "network",
        "package_updates": "package_updates",
        "permission_migration": "permission_migration",
        "permission_mode": "permission_mode",
        "plugin": "plugin",
        "primary_assistant_capabilities": "primary_assistant_capabilities",
        "prompt": "prompt",
        "prompt_profile": "prompt_profile",
        "provider": "provider",
        "runtime_templates": "runtime_templates",
        "server": "server",
        "share": "share",
        "skill_mounts": "skill_mounts",
        "skill_policy": "skill_policy",
        "skills": "skills",
        "small_model": "small_model",
        "snapshot": "snapshot",
        "terminal": "terminal",
        "username": "username",
        "watcher": "watcher",
    }

    schema: str | None = None
    agent: _models.AgentOverrides | None = None
    assistant: _models.ConfigAssistant | None = None
    autoupdate: bool | Literal["notify"] | None = None
    channel: _models.ChannelConfig | None = None
    command: dict[str, _models.CommandConfig] | None = None
    compaction: _models.ConfigCompaction | None = None
    default_agent: Literal["coding", "chat", "control", "mission"] | str | None = None
    disabled_providers: list[str] | None = None
    enabled_providers: list[str] | None = None
    experimental: _models.ConfigExperimental | None = None
    expert_squads: dict[str, _models.ConfigExpertSquad] | None = None
    formatter: Literal[False] | dict[str, _models.FormatterConfig] | None = None
    instructions: list[str] | None = None
    local_environment: _models.LocalEnvironmentConfig | None = None
    locale: Literal["en-US", "zh-CN"] | str | None = None
    log_level: Literal["DEBUG", "INFO", "WARN", "ERROR"] | str | None = None
    lsp: Literal[False] | dict[str, _models.LspConfig] | None = None
    mcp: dict[str, _models.McpConfig] | None = None
    model: str | None = None
    network: _models.NetworkConfig | None = None
    package_updates: _models.ConfigPackageUpdates | None = None
    permission_migration: _models.ConfigPermissionMigration | None = None
    permission_mode: Literal["full_access", "ask"] | str | None = None
    plugin: list[str] | None = None
    primary_assistant_capabilities: _models.ConfigPrimaryAssistantCapabilities | None = None
    prompt: dict[str, str] | None = None
    prompt_profile: _models.ConfigPromptProfile | None = None
    provider: dict[str, _models.ProviderConfig] | None = None
    runtime_templates: dict[str, _models.ConfigRuntimeTemplate] | None = None
    server: _models.ServerConfig | None = None
    share: Literal["manual", "auto", "disabled"] | str | None = None
    skill_mounts: dict[str, dict[str, dict[str, bool]]] | None = None
    skill_policy: dict[str, Literal["allow", "deny"] | str] | None = None
    skills: _models.ConfigSkills | None = None
    small_model: str | None = None
    snapshot: bool | None = None
    terminal: _models.TerminalConfig | None = None
    username: str | None = None
    watcher: _models.ConfigWatcher | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Config")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("$schema")
        self.schema = value if type(value) is str or value is None else mismatch(value, "Config.schema")
        value = data.get("agent")
        self.agent = None if value is None else _models.AgentOverrides.from_dict(value)
        value = data.get("assistant")
        self.assistant = None if value is None else _models.ConfigAssistant.from_dict(value)
        value = data.get("autoupdate")
        self.autoupdate = (
            value
            if type(value) is bool or value is None
            else cast(Any, value)
            if type(value) is str
            else mismatch(value, "Config.autoupdate")
        )
        value = data.get("channel")
        self.channel = None if value is None else _models.ChannelConfig.from_dict(value)
        value = data.get("command")
        self.command = (
            {key: _models.CommandConfig.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.command")
        )
        value = data.get("compaction")
        self.compaction = None if value is None else _models.ConfigCompaction.from_dict(value)
        value = data.get("default_agent")
        self.default_agent = value if type(value) is str or value is None else mismatch(value, "Config.default_agent")
        value = data.get("disabled_providers")
        self.disabled_providers = (
            [item if type(item) is str else mismatch(item, "Config.disabled_providers") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Config.disabled_providers")
        )
        value = data.get("enabled_providers")
        self.enabled_providers = (
            [item if type(item) is str else mismatch(item, "Config.enabled_providers") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Config.enabled_providers")
        )
        value = data.get("experimental")
        self.experimental = None if value is None else _models.ConfigExperimental.from_dict(value)
        value = data.get("expert_squads")
        self.expert_squads = (
            {key: _models.ConfigExpertSquad.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.expert_squads")
        )
        value = data.get("formatter")
        self.formatter = (
            cast(Any, value)
            if type(value) is bool
            else {key: _models.FormatterConfig.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.formatter")
        )
        value = data.get("instructions")
        self.instructions = (
            [item if type(item) is str else mismatch(item, "Config.instructions") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Config.instructions")
        )
        value = data.get("local_environment")
        self.local_environment = None if value is None else _models.LocalEnvironmentConfig.from_dict(value)
        value = data.get("locale")
        self.locale = value if type(value) is str or value is None else mismatch(value, "Config.locale")
        value = data.get("logLevel")
        self.log_level = value if type(value) is str or value is None else mismatch(value, "Config.log_level")
        value = data.get("lsp")
        self.lsp = (
            cast(Any, value)
            if type(value) is bool
            else {key: _unions.lsp_config(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.lsp")
        )
        value = data.get("mcp")
        self.mcp = (
            {key: _unions.mcp_config(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.mcp")
        )
        value = data.get("model")
        self.model = value if type(value) is str or value is None else mismatch(value, "Config.model")
        value = data.get("network")
        self.network = None if value is None else _models.NetworkConfig.from_dict(value)
        value = data.get("package_updates")
        self.package_updates = None if value is None else _models.ConfigPackageUpdates.from_dict(value)
        value = data.get("permission_migration")
        self.permission_migration = None if value is None else _models.ConfigPermissionMigration.from_dict(value)
        value = data.get("permission_mode")
        self.permission_mode = (
            value if type(value) is str or value is None else mismatch(value, "Config.permission_mode")
        )
        value = data.get("plugin")
        self.plugin = (
            [item if type(item) is str else mismatch(item, "Config.plugin") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Config.plugin")
        )
        value = data.get("primary_assistant_capabilities")
        self.primary_assistant_capabilities = (
            None if value is None else _models.ConfigPrimaryAssistantCapabilities.from_dict(value)
        )
        value = data.get("prompt")
        self.prompt = (
            {key: item if type(item) is str else mismatch(item, "Config.prompt") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.prompt")
        )
        value = data.get("prompt_profile")
        self.prompt_profile = None if value is None else _models.ConfigPromptProfile.from_dict(value)
        value = data.get("provider")
        self.provider = (
            {key: _models.ProviderConfig.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.provider")
        )
        value = data.get("runtime_templates")
        self.runtime_templates = (
            {key: _models.ConfigRuntimeTemplate.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.runtime_templates")
        )
        value = data.get("server")
        self.server = None if value is None else _models.ServerConfig.from_dict(value)
        value = data.get("share")
        self.share = value if type(value) is str or value is None else mismatch(value, "Config.share")
        value = data.get("skill_mounts")
        self.skill_mounts = (
            {
                key: {
                    key: {
                        key: item__ if type(item__) is bool else mismatch(item__, "Config.skill_mounts")
                        for key, item__ in item_.items()
                    }
                    if type(item_) is dict
                    else mismatch(item_, "Config.skill_mounts")
                    for key, item_ in item.items()
                }
                if type(item) is dict
                else mismatch(item, "Config.skill_mounts")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.skill_mounts")
        )
        value = data.get("skill_policy")
        self.skill_policy = (
            {key: item if type(item) is str else mismatch(item, "Config.skill_policy") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Config.skill_policy")
        )
        value = data.get("skills")
        self.skills = None if value is None else _models.ConfigSkills.from_dict(value)
        value = data.get("small_model")
        self.small_model = value if type(value) is str or value is None else mismatch(value, "Config.small_model")
        value = data.get("snapshot")
        self.snapshot = value if type(value) is bool or value is None else mismatch(value, "Config.snapshot")
        value = data.get("terminal")
        self.terminal = None if value is None else _models.TerminalConfig.from_dict(value)
        value = data.get("username")
        self.username = value if type(value) is str or value is None else mismatch(value, "Config.username")
        value = data.get("watcher")
        self.watcher = None if value is None else _models.ConfigWatcher.from_dict(value)
        return self
