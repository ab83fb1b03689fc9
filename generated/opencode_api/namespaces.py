"""The roots of the namespace tree, for the sync and the async client."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .api.agent import AgentNamespace, AsyncAgentNamespace
    from .api.command import AsyncCommandNamespace, CommandNamespace
    from .api.config import AsyncConfigNamespace, ConfigNamespace
    from .api.credential import AsyncCredentialNamespace, CredentialNamespace
    from .api.debug import AsyncDebugNamespace, DebugNamespace
    from .api.event import AsyncEventNamespace, EventNamespace
    from .api.experimental import AsyncExperimentalNamespace, ExperimentalNamespace
    from .api.form import AsyncFormNamespace, FormNamespace
    from .api.fs import AsyncFsNamespace, FsNamespace
    from .api.integration import AsyncIntegrationNamespace, IntegrationNamespace
    from .api.location import AsyncLocationNamespace, LocationNamespace
    from .api.mcp import AsyncMcpNamespace, McpNamespace
    from .api.model import AsyncModelNamespace, ModelNamespace
    from .api.permission import AsyncPermissionNamespace, PermissionNamespace
    from .api.plugin import AsyncPluginNamespace, PluginNamespace
    from .api.project import AsyncProjectNamespace, ProjectNamespace
    from .api.provider import AsyncProviderNamespace, ProviderNamespace
    from .api.pty import AsyncPtyNamespace, PtyNamespace
    from .api.reference import AsyncReferenceNamespace, ReferenceNamespace
    from .api.rpc import AsyncRpcNamespace, RpcNamespace
    from .api.server import AsyncServerNamespace, ServerNamespace
    from .api.session import AsyncSessionNamespace, SessionNamespace
    from .api.shell import AsyncShellNamespace, ShellNamespace
    from .api.skill import AsyncSkillNamespace, SkillNamespace
    from .api.vcs import AsyncVcsNamespace, VcsNamespace
    from .api.websearch import AsyncWebsearchNamespace, WebsearchNamespace
    from .api.worktree import AsyncWorktreeNamespace, WorktreeNamespace


class Api(Bound):
    """Every operation, by the segments of its id."""

    @cached_property
    def agent(self) -> AgentNamespace:
        from .api.agent import AgentNamespace

        return AgentNamespace(self._requester)

    @cached_property
    def command(self) -> CommandNamespace:
        from .api.command import CommandNamespace

        return CommandNamespace(self._requester)

    @cached_property
    def config(self) -> ConfigNamespace:
        from .api.config import ConfigNamespace

        return ConfigNamespace(self._requester)

    @cached_property
    def credential(self) -> CredentialNamespace:
        from .api.credential import CredentialNamespace

        return CredentialNamespace(self._requester)

    @cached_property
    def debug(self) -> DebugNamespace:
        from .api.debug import DebugNamespace

        return DebugNamespace(self._requester)

    @cached_property
    def event(self) -> EventNamespace:
        from .api.event import EventNamespace

        return EventNamespace(self._requester)

    @cached_property
    def experimental(self) -> ExperimentalNamespace:
        from .api.experimental import ExperimentalNamespace

        return ExperimentalNamespace(self._requester)

    @cached_property
    def form(self) -> FormNamespace:
        from .api.form import FormNamespace

        return FormNamespace(self._requester)

    @cached_property
    def fs(self) -> FsNamespace:
        from .api.fs import FsNamespace

        return FsNamespace(self._requester)

    @cached_property
    def integration(self) -> IntegrationNamespace:
        from .api.integration import IntegrationNamespace

        return IntegrationNamespace(self._requester)

    @cached_property
    def location(self) -> LocationNamespace:
        from .api.location import LocationNamespace

        return LocationNamespace(self._requester)

    @cached_property
    def mcp(self) -> McpNamespace:
        from .api.mcp import McpNamespace

        return McpNamespace(self._requester)

    @cached_property
    def model(self) -> ModelNamespace:
        from .api.model import ModelNamespace

        return ModelNamespace(self._requester)

    @cached_property
    def permission(self) -> PermissionNamespace:
        from .api.permission import PermissionNamespace

        return PermissionNamespace(self._requester)

    @cached_property
    def plugin(self) -> PluginNamespace:
        from .api.plugin import PluginNamespace

        return PluginNamespace(self._requester)

    @cached_property
    def project(self) -> ProjectNamespace:
        from .api.project import ProjectNamespace

        return ProjectNamespace(self._requester)

    @cached_property
    def provider(self) -> ProviderNamespace:
        from .api.provider import ProviderNamespace

        return ProviderNamespace(self._requester)

    @cached_property
    def pty(self) -> PtyNamespace:
        from .api.pty import PtyNamespace

        return PtyNamespace(self._requester)

    @cached_property
    def reference(self) -> ReferenceNamespace:
        from .api.reference import ReferenceNamespace

        return ReferenceNamespace(self._requester)

    @cached_property
    def rpc(self) -> RpcNamespace:
        from .api.rpc import RpcNamespace

        return RpcNamespace(self._requester)

    @cached_property
    def server(self) -> ServerNamespace:
        from .api.server import ServerNamespace

        return ServerNamespace(self._requester)

    @cached_property
    def session(self) -> SessionNamespace:
        from .api.session import SessionNamespace

        return SessionNamespace(self._requester)

    @cached_property
    def shell(self) -> ShellNamespace:
        from .api.shell import ShellNamespace

        return ShellNamespace(self._requester)

    @cached_property
    def skill(self) -> SkillNamespace:
        from .api.skill import SkillNamespace

        return SkillNamespace(self._requester)

    @cached_property
    def vcs(self) -> VcsNamespace:
        from .api.vcs import VcsNamespace

        return VcsNamespace(self._requester)

    @cached_property
    def websearch(self) -> WebsearchNamespace:
        from .api.websearch import WebsearchNamespace

        return WebsearchNamespace(self._requester)

    @cached_property
    def worktree(self) -> WorktreeNamespace:
        from .api.worktree import WorktreeNamespace

        return WorktreeNamespace(self._requester)


class AsyncApi(AsyncBound):
    """Every operation, by the segments of its id."""

    @cached_property
    def agent(self) -> AsyncAgentNamespace:
        from .api.agent import AsyncAgentNamespace

        return AsyncAgentNamespace(self._requester)

    @cached_property
    def command(self) -> AsyncCommandNamespace:
        from .api.command import AsyncCommandNamespace

        return AsyncCommandNamespace(self._requester)

    @cached_property
    def config(self) -> AsyncConfigNamespace:
        from .api.config import AsyncConfigNamespace

        return AsyncConfigNamespace(self._requester)

    @cached_property
    def credential(self) -> AsyncCredentialNamespace:
        from .api.credential import AsyncCredentialNamespace

        return AsyncCredentialNamespace(self._requester)

    @cached_property
    def debug(self) -> AsyncDebugNamespace:
        from .api.debug import AsyncDebugNamespace

        return AsyncDebugNamespace(self._requester)

    @cached_property
    def event(self) -> AsyncEventNamespace:
        from .api.event import AsyncEventNamespace

        return AsyncEventNamespace(self._requester)

    @cached_property
    def experimental(self) -> AsyncExperimentalNamespace:
        from .api.experimental import AsyncExperimentalNamespace

        return AsyncExperimentalNamespace(self._requester)

    @cached_property
    def form(self) -> AsyncFormNamespace:
        from .api.form import AsyncFormNamespace

        return AsyncFormNamespace(self._requester)

    @cached_property
    def fs(self) -> AsyncFsNamespace:
        from .api.fs import AsyncFsNamespace

        return AsyncFsNamespace(self._requester)

    @cached_property
    def integration(self) -> AsyncIntegrationNamespace:
        from .api.integration import AsyncIntegrationNamespace

        return AsyncIntegrationNamespace(self._requester)

    @cached_property
    def location(self) -> AsyncLocationNamespace:
        from .api.location import AsyncLocationNamespace

        return AsyncLocationNamespace(self._requester)

    @cached_property
    def mcp(self) -> AsyncMcpNamespace:
        from .api.mcp import AsyncMcpNamespace

        return AsyncMcpNamespace(self._requester)

    @cached_property
    def model(self) -> AsyncModelNamespace:
        from .api.model import AsyncModelNamespace

        return AsyncModelNamespace(self._requester)

    @cached_property
    def permission(self) -> AsyncPermissionNamespace:
        from .api.permission import AsyncPermissionNamespace

        return AsyncPermissionNamespace(self._requester)

    @cached_property
    def plugin(self) -> AsyncPluginNamespace:
        from .api.plugin import AsyncPluginNamespace

        return AsyncPluginNamespace(self._requester)

    @cached_property
    def project(self) -> AsyncProjectNamespace:
        from .api.project import AsyncProjectNamespace

        return AsyncProjectNamespace(self._requester)

    @cached_property
    def provider(self) -> AsyncProviderNamespace:
        from .api.provider import AsyncProviderNamespace

        return AsyncProviderNamespace(self._requester)

    @cached_property
    def pty(self) -> AsyncPtyNamespace:
        from .api.pty import AsyncPtyNamespace

        return AsyncPtyNamespace(self._requester)

    @cached_property
    def reference(self) -> AsyncReferenceNamespace:
        from .api.reference import AsyncReferenceNamespace

        return AsyncReferenceNamespace(self._requester)

    @cached_property
    def rpc(self) -> AsyncRpcNamespace:
        from .api.rpc import AsyncRpcNamespace

        return AsyncRpcNamespace(self._requester)

    @cached_property
    def server(self) -> AsyncServerNamespace:
        from .api.server import AsyncServerNamespace

        return AsyncServerNamespace(self._requester)

    @cached_property
    def session(self) -> AsyncSessionNamespace:
        from .api.session import AsyncSessionNamespace

        return AsyncSessionNamespace(self._requester)

    @cached_property
    def shell(self) -> AsyncShellNamespace:
        from .api.shell import AsyncShellNamespace

        return AsyncShellNamespace(self._requester)

    @cached_property
    def skill(self) -> AsyncSkillNamespace:
        from .api.skill import AsyncSkillNamespace

        return AsyncSkillNamespace(self._requester)

    @cached_property
    def vcs(self) -> AsyncVcsNamespace:
        from .api.vcs import AsyncVcsNamespace

        return AsyncVcsNamespace(self._requester)

    @cached_property
    def websearch(self) -> AsyncWebsearchNamespace:
        from .api.websearch import AsyncWebsearchNamespace

        return AsyncWebsearchNamespace(self._requester)

    @cached_property
    def worktree(self) -> AsyncWorktreeNamespace:
        from .api.worktree import AsyncWorktreeNamespace

        return AsyncWorktreeNamespace(self._requester)
