"""The roots of the namespace tree, for the sync and the async client."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from .runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .api.app import AppNamespace, AsyncAppNamespace
    from .api.attachment import AsyncAttachmentNamespace, AttachmentNamespace
    from .api.auth import AsyncAuthNamespace, AuthNamespace
    from .api.browser_preview import AsyncBrowserPreviewNamespace, BrowserPreviewNamespace
    from .api.channel import AsyncChannelNamespace, ChannelNamespace
    from .api.chat import AsyncChatNamespace, ChatNamespace
    from .api.coding import AsyncCodingNamespace, CodingNamespace
    from .api.command import AsyncCommandNamespace, CommandNamespace
    from .api.computer import AsyncComputerNamespace, ComputerNamespace
    from .api.config import AsyncConfigNamespace, ConfigNamespace
    from .api.event import AsyncEventNamespace, EventNamespace
    from .api.experimental import AsyncExperimentalNamespace, ExperimentalNamespace
    from .api.expert_squad import AsyncExpertSquadNamespace, ExpertSquadNamespace
    from .api.export import AsyncExportNamespace, ExportNamespace
    from .api.file import AsyncFileNamespace, FileNamespace
    from .api.find import AsyncFindNamespace, FindNamespace
    from .api.formatter import AsyncFormatterNamespace, FormatterNamespace
    from .api.gateway import AsyncGatewayNamespace, GatewayNamespace
    from .api.global_ import AsyncGlobalNamespace, GlobalNamespace
    from .api.goal import AsyncGoalNamespace, GoalNamespace
    from .api.instance import AsyncInstanceNamespace, InstanceNamespace
    from .api.interaction import AsyncInteractionNamespace, InteractionNamespace
    from .api.interactive_artifact import AsyncInteractiveArtifactNamespace, InteractiveArtifactNamespace
    from .api.log import AsyncLogNamespace, LogNamespace
    from .api.lsp import AsyncLspNamespace, LspNamespace
    from .api.mailbox import AsyncMailboxNamespace, MailboxNamespace
    from .api.mcp import AsyncMcpNamespace, McpNamespace
    from .api.mission import AsyncMissionNamespace, MissionNamespace
    from .api.mission_skill import AsyncMissionSkillNamespace, MissionSkillNamespace
    from .api.panel import AsyncPanelNamespace, PanelNamespace
    from .api.part import AsyncPartNamespace, PartNamespace
    from .api.path import AsyncPathNamespace, PathNamespace
    from .api.permission import AsyncPermissionNamespace, PermissionNamespace
    from .api.project import AsyncProjectNamespace, ProjectNamespace
    from .api.provider import AsyncProviderNamespace, ProviderNamespace
    from .api.pty import AsyncPtyNamespace, PtyNamespace
    from .api.question import AsyncQuestionNamespace, QuestionNamespace
    from .api.quicknote import AsyncQuicknoteNamespace, QuicknoteNamespace
    from .api.server import AsyncServerNamespace, ServerNamespace
    from .api.session import AsyncSessionNamespace, SessionNamespace
    from .api.skill import AsyncSkillNamespace, SkillNamespace
    from .api.task import AsyncTaskNamespace, TaskNamespace
    from .api.terminal import AsyncTerminalNamespace, TerminalNamespace
    from .api.tool import AsyncToolNamespace, ToolNamespace
    from .api.vcs import AsyncVcsNamespace, VcsNamespace
    from .api.work import AsyncWorkNamespace, WorkNamespace
    from .api.work_ledger import AsyncWorkLedgerNamespace, WorkLedgerNamespace
    from .api.worktree import AsyncWorktreeNamespace, WorktreeNamespace


class Api(Bound):
    """Every operation, by the segments of its id."""

    @cached_property
    def app(self) -> AppNamespace:
        from .api.app import AppNamespace

        return AppNamespace(self._requester)

    @cached_property
    def attachment(self) -> AttachmentNamespace:
        from .api.attachment import AttachmentNamespace

        return AttachmentNamespace(self._requester)

    @cached_property
    def auth(self) -> AuthNamespace:
        from .api.auth import AuthNamespace

        return AuthNamespace(self._requester)

    @cached_property
    def browser_preview(self) -> BrowserPreviewNamespace:
        from .api.browser_preview import BrowserPreviewNamespace

        return BrowserPreviewNamespace(self._requester)

    @cached_property
    def channel(self) -> ChannelNamespace:
        from .api.channel import ChannelNamespace

        return ChannelNamespace(self._requester)

    @cached_property
    def chat(self) -> ChatNamespace:
        from .api.chat import ChatNamespace

        return ChatNamespace(self._requester)

    @cached_property
    def coding(self) -> CodingNamespace:
        from .api.coding import CodingNamespace

        return CodingNamespace(self._requester)

    @cached_property
    def command(self) -> CommandNamespace:
        from .api.command import CommandNamespace

        return CommandNamespace(self._requester)

    @cached_property
    def computer(self) -> ComputerNamespace:
        from .api.computer import ComputerNamespace

        return ComputerNamespace(self._requester)

    @cached_property
    def config(self) -> ConfigNamespace:
        from .api.config import ConfigNamespace

        return ConfigNamespace(self._requester)

    @cached_property
    def event(self) -> EventNamespace:
        from .api.event import EventNamespace

        return EventNamespace(self._requester)

    @cached_property
    def experimental(self) -> ExperimentalNamespace:
        from .api.experimental import ExperimentalNamespace

        return ExperimentalNamespace(self._requester)

    @cached_property
    def expert_squad(self) -> ExpertSquadNamespace:
        from .api.expert_squad import ExpertSquadNamespace

        return ExpertSquadNamespace(self._requester)

    @cached_property
    def export(self) -> ExportNamespace:
        from .api.export import ExportNamespace

        return ExportNamespace(self._requester)

    @cached_property
    def file(self) -> FileNamespace:
        from .api.file import FileNamespace

        return FileNamespace(self._requester)

    @cached_property
    def find(self) -> FindNamespace:
        from .api.find import FindNamespace

        return FindNamespace(self._requester)

    @cached_property
    def formatter(self) -> FormatterNamespace:
        from .api.formatter import FormatterNamespace

        return FormatterNamespace(self._requester)

    @cached_property
    def gateway(self) -> GatewayNamespace:
        from .api.gateway import GatewayNamespace

        return GatewayNamespace(self._requester)

    @cached_property
    def global_(self) -> GlobalNamespace:
        from .api.global_ import GlobalNamespace

        return GlobalNamespace(self._requester)

    @cached_property
    def goal(self) -> GoalNamespace:
        from .api.goal import GoalNamespace

        return GoalNamespace(self._requester)

    @cached_property
    def instance(self) -> InstanceNamespace:
        from .api.instance import InstanceNamespace

        return InstanceNamespace(self._requester)

    @cached_property
    def interaction(self) -> InteractionNamespace:
        from .api.interaction import InteractionNamespace

        return InteractionNamespace(self._requester)

    @cached_property
    def interactive_artifact(self) -> InteractiveArtifactNamespace:
        from .api.interactive_artifact import InteractiveArtifactNamespace

        return InteractiveArtifactNamespace(self._requester)

    @cached_property
    def log(self) -> LogNamespace:
        from .api.log import LogNamespace

        return LogNamespace(self._requester)

    @cached_property
    def lsp(self) -> LspNamespace:
        from .api.lsp import LspNamespace

        return LspNamespace(self._requester)

    @cached_property
    def mailbox(self) -> MailboxNamespace:
        from .api.mailbox import MailboxNamespace

        return MailboxNamespace(self._requester)

    @cached_property
    def mcp(self) -> McpNamespace:
        from .api.mcp import McpNamespace

        return McpNamespace(self._requester)

    @cached_property
    def mission(self) -> MissionNamespace:
        from .api.mission import MissionNamespace

        return MissionNamespace(self._requester)

    @cached_property
    def mission_skill(self) -> MissionSkillNamespace:
        from .api.mission_skill import MissionSkillNamespace

        return MissionSkillNamespace(self._requester)

    @cached_property
    def panel(self) -> PanelNamespace:
        from .api.panel import PanelNamespace

        return PanelNamespace(self._requester)

    @cached_property
    def part(self) -> PartNamespace:
        from .api.part import PartNamespace

        return PartNamespace(self._requester)

    @cached_property
    def path(self) -> PathNamespace:
        from .api.path import PathNamespace

        return PathNamespace(self._requester)

    @cached_property
    def permission(self) -> PermissionNamespace:
        from .api.permission import PermissionNamespace

        return PermissionNamespace(self._requester)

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
    def question(self) -> QuestionNamespace:
        from .api.question import QuestionNamespace

        return QuestionNamespace(self._requester)

    @cached_property
    def quicknote(self) -> QuicknoteNamespace:
        from .api.quicknote import QuicknoteNamespace

        return QuicknoteNamespace(self._requester)

    @cached_property
    def server(self) -> ServerNamespace:
        from .api.server import ServerNamespace

        return ServerNamespace(self._requester)

    @cached_property
    def session(self) -> SessionNamespace:
        from .api.session import SessionNamespace

        return SessionNamespace(self._requester)

    @cached_property
    def skill(self) -> SkillNamespace:
        from .api.skill import SkillNamespace

        return SkillNamespace(self._requester)

    @cached_property
    def task(self) -> TaskNamespace:
        from .api.task import TaskNamespace

        return TaskNamespace(self._requester)

    @cached_property
    def terminal(self) -> TerminalNamespace:
        from .api.terminal import TerminalNamespace

        return TerminalNamespace(self._requester)

    @cached_property
    def tool(self) -> ToolNamespace:
        from .api.tool import ToolNamespace

        return ToolNamespace(self._requester)

    @cached_property
    def vcs(self) -> VcsNamespace:
        from .api.vcs import VcsNamespace

        return VcsNamespace(self._requester)

    @cached_property
    def work(self) -> WorkNamespace:
        from .api.work import WorkNamespace

        return WorkNamespace(self._requester)

    @cached_property
    def work_ledger(self) -> WorkLedgerNamespace:
        from .api.work_ledger import WorkLedgerNamespace

        return WorkLedgerNamespace(self._requester)

    @cached_property
    def worktree(self) -> WorktreeNamespace:
        from .api.worktree import WorktreeNamespace

        return WorktreeNamespace(self._requester)


class AsyncApi(AsyncBound):
    """Every operation, by the segments of its id."""

    @cached_property
    def app(self) -> AsyncAppNamespace:
        from .api.app import AsyncAppNamespace

        return AsyncAppNamespace(self._requester)

    @cached_property
    def attachment(self) -> AsyncAttachmentNamespace:
        from .api.attachment import AsyncAttachmentNamespace

        return AsyncAttachmentNamespace(self._requester)

    @cached_property
    def auth(self) -> AsyncAuthNamespace:
        from .api.auth import AsyncAuthNamespace

        return AsyncAuthNamespace(self._requester)

    @cached_property
    def browser_preview(self) -> AsyncBrowserPreviewNamespace:
        from .api.browser_preview import AsyncBrowserPreviewNamespace

        return AsyncBrowserPreviewNamespace(self._requester)

    @cached_property
    def channel(self) -> AsyncChannelNamespace:
        from .api.channel import AsyncChannelNamespace

        return AsyncChannelNamespace(self._requester)

    @cached_property
    def chat(self) -> AsyncChatNamespace:
        from .api.chat import AsyncChatNamespace

        return AsyncChatNamespace(self._requester)

    @cached_property
    def coding(self) -> AsyncCodingNamespace:
        from .api.coding import AsyncCodingNamespace

        return AsyncCodingNamespace(self._requester)

    @cached_property
    def command(self) -> AsyncCommandNamespace:
        from .api.command import AsyncCommandNamespace

        return AsyncCommandNamespace(self._requester)

    @cached_property
    def computer(self) -> AsyncComputerNamespace:
        from .api.computer import AsyncComputerNamespace

        return AsyncComputerNamespace(self._requester)

    @cached_property
    def config(self) -> AsyncConfigNamespace:
        from .api.config import AsyncConfigNamespace

        return AsyncConfigNamespace(self._requester)

    @cached_property
    def event(self) -> AsyncEventNamespace:
        from .api.event import AsyncEventNamespace

        return AsyncEventNamespace(self._requester)

    @cached_property
    def experimental(self) -> AsyncExperimentalNamespace:
        from .api.experimental import AsyncExperimentalNamespace

        return AsyncExperimentalNamespace(self._requester)

    @cached_property
    def expert_squad(self) -> AsyncExpertSquadNamespace:
        from .api.expert_squad import AsyncExpertSquadNamespace

        return AsyncExpertSquadNamespace(self._requester)

    @cached_property
    def export(self) -> AsyncExportNamespace:
        from .api.export import AsyncExportNamespace

        return AsyncExportNamespace(self._requester)

    @cached_property
    def file(self) -> AsyncFileNamespace:
        from .api.file import AsyncFileNamespace

        return AsyncFileNamespace(self._requester)

    @cached_property
    def find(self) -> AsyncFindNamespace:
        from .api.find import AsyncFindNamespace

        return AsyncFindNamespace(self._requester)

    @cached_property
    def formatter(self) -> AsyncFormatterNamespace:
        from .api.formatter import AsyncFormatterNamespace

        return AsyncFormatterNamespace(self._requester)

    @cached_property
    def gateway(self) -> AsyncGatewayNamespace:
        from .api.gateway import AsyncGatewayNamespace

        return AsyncGatewayNamespace(self._requester)

    @cached_property
    def global_(self) -> AsyncGlobalNamespace:
        from .api.global_ import AsyncGlobalNamespace

        return AsyncGlobalNamespace(self._requester)

    @cached_property
    def goal(self) -> AsyncGoalNamespace:
        from .api.goal import AsyncGoalNamespace

        return AsyncGoalNamespace(self._requester)

    @cached_property
    def instance(self) -> AsyncInstanceNamespace:
        from .api.instance import AsyncInstanceNamespace

        return AsyncInstanceNamespace(self._requester)

    @cached_property
    def interaction(self) -> AsyncInteractionNamespace:
        from .api.interaction import AsyncInteractionNamespace

        return AsyncInteractionNamespace(self._requester)

    @cached_property
    def interactive_artifact(self) -> AsyncInteractiveArtifactNamespace:
        from .api.interactive_artifact import AsyncInteractiveArtifactNamespace

        return AsyncInteractiveArtifactNamespace(self._requester)

    @cached_property
    def log(self) -> AsyncLogNamespace:
        from .api.log import AsyncLogNamespace

        return AsyncLogNamespace(self._requester)

    @cached_property
    def lsp(self) -> AsyncLspNamespace:
        from .api.lsp import AsyncLspNamespace

        return AsyncLspNamespace(self._requester)

    @cached_property
    def mailbox(self) -> AsyncMailboxNamespace:
        from .api.mailbox import AsyncMailboxNamespace

        return AsyncMailboxNamespace(self._requester)

    @cached_property
    def mcp(self) -> AsyncMcpNamespace:
        from .api.mcp import AsyncMcpNamespace

        return AsyncMcpNamespace(self._requester)

    @cached_property
    def mission(self) -> AsyncMissionNamespace:
        from .api.mission import AsyncMissionNamespace

        return AsyncMissionNamespace(self._requester)

    @cached_property
    def mission_skill(self) -> AsyncMissionSkillNamespace:
        from .api.mission_skill import AsyncMissionSkillNamespace

        return AsyncMissionSkillNamespace(self._requester)

    @cached_property
    def panel(self) -> AsyncPanelNamespace:
        from .api.panel import AsyncPanelNamespace

        return AsyncPanelNamespace(self._requester)

    @cached_property
    def part(self) -> AsyncPartNamespace:
        from .api.part import AsyncPartNamespace

        return AsyncPartNamespace(self._requester)

    @cached_property
    def path(self) -> AsyncPathNamespace:
        from .api.path import AsyncPathNamespace

        return AsyncPathNamespace(self._requester)

    @cached_property
    def permission(self) -> AsyncPermissionNamespace:
        from .api.permission import AsyncPermissionNamespace

        return AsyncPermissionNamespace(self._requester)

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
    def question(self) -> AsyncQuestionNamespace:
        from .api.question import AsyncQuestionNamespace

        return AsyncQuestionNamespace(self._requester)

    @cached_property
    def quicknote(self) -> AsyncQuicknoteNamespace:
        from .api.quicknote import AsyncQuicknoteNamespace

        return AsyncQuicknoteNamespace(self._requester)

    @cached_property
    def server(self) -> AsyncServerNamespace:
        from .api.server import AsyncServerNamespace

        return AsyncServerNamespace(self._requester)

    @cached_property
    def session(self) -> AsyncSessionNamespace:
        from .api.session import AsyncSessionNamespace

        return AsyncSessionNamespace(self._requester)

    @cached_property
    def skill(self) -> AsyncSkillNamespace:
        from .api.skill import AsyncSkillNamespace

        return AsyncSkillNamespace(self._requester)

    @cached_property
    def task(self) -> AsyncTaskNamespace:
        from .api.task import AsyncTaskNamespace

        return AsyncTaskNamespace(self._requester)

    @cached_property
    def terminal(self) -> AsyncTerminalNamespace:
        from .api.terminal import AsyncTerminalNamespace

        return AsyncTerminalNamespace(self._requester)

    @cached_property
    def tool(self) -> AsyncToolNamespace:
        from .api.tool import AsyncToolNamespace

        return AsyncToolNamespace(self._requester)

    @cached_property
    def vcs(self) -> AsyncVcsNamespace:
        from .api.vcs import AsyncVcsNamespace

        return AsyncVcsNamespace(self._requester)

    @cached_property
    def work(self) -> AsyncWorkNamespace:
        from .api.work import AsyncWorkNamespace

        return AsyncWorkNamespace(self._requester)

    @cached_property
    def work_ledger(self) -> AsyncWorkLedgerNamespace:
        from .api.work_ledger import AsyncWorkLedgerNamespace

        return AsyncWorkLedgerNamespace(self._requester)

    @cached_property
    def worktree(self) -> AsyncWorktreeNamespace:
        from .api.worktree import AsyncWorktreeNamespace

        return AsyncWorktreeNamespace(self._requester)
