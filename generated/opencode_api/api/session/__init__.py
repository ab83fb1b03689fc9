"""`client.opencode.session`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .active import AsyncSessionActive, SessionActive
    from .background import AsyncSessionBackground, SessionBackground
    from .command import AsyncSessionCommand, SessionCommand
    from .compact import AsyncSessionCompact, SessionCompact
    from .context import AsyncSessionContext, SessionContext
    from .create import AsyncSessionCreate, SessionCreate
    from .diff import AsyncSessionDiff, SessionDiff
    from .environment import AsyncSessionEnvironment, SessionEnvironment
    from .fork import AsyncSessionFork, SessionFork
    from .form_cancel import AsyncSessionFormCancel, SessionFormCancel
    from .form_create import AsyncSessionFormCreate, SessionFormCreate
    from .form_get import AsyncSessionFormGet, SessionFormGet
    from .form_list import AsyncSessionFormList, SessionFormList
    from .form_reply import AsyncSessionFormReply, SessionFormReply
    from .generate import AsyncSessionGenerate, SessionGenerate
    from .get import AsyncSessionGet, SessionGet
    from .inbox_cancel import AsyncSessionInboxCancel, SessionInboxCancel
    from .inbox_list import AsyncSessionInboxList, SessionInboxList
    from .inbox_update import AsyncSessionInboxUpdate, SessionInboxUpdate
    from .interrupt import AsyncSessionInterrupt, SessionInterrupt
    from .list_ import AsyncSessionList, SessionList
    from .message_get import AsyncSessionMessageGet, SessionMessageGet
    from .message_list import AsyncSessionMessageList, SessionMessageList
    from .move import AsyncSessionMove, SessionMove
    from .permission_create import AsyncSessionPermissionCreate, SessionPermissionCreate
    from .permission_get import AsyncSessionPermissionGet, SessionPermissionGet
    from .permission_list import AsyncSessionPermissionList, SessionPermissionList
    from .permission_reply import AsyncSessionPermissionReply, SessionPermissionReply
    from .prompt import AsyncSessionPrompt, SessionPrompt
    from .remove import AsyncSessionRemove, SessionRemove
    from .revert_clear import AsyncSessionRevertClear, SessionRevertClear
    from .revert_commit import AsyncSessionRevertCommit, SessionRevertCommit
    from .revert_stage import AsyncSessionRevertStage, SessionRevertStage
    from .shell import AsyncSessionShell, SessionShell
    from .switch_agent import AsyncSessionSwitchAgent, SessionSwitchAgent
    from .switch_model import AsyncSessionSwitchModel, SessionSwitchModel
    from .synthetic import AsyncSessionSynthetic, SessionSynthetic
    from .update import AsyncSessionUpdate, SessionUpdate
    from .view import AsyncSessionView, SessionView


class SessionNamespace(Bound):
    """`client.opencode.session`"""

    @cached_property
    def active(self) -> SessionActive:
        """List the sessions that are running now."""
        from .active import SessionActive

        return SessionActive(self._requester)

    @cached_property
    def background(self) -> SessionBackground:
        """Let a session's running tools go on in the background."""
        from .background import SessionBackground

        return SessionBackground(self._requester)

    @cached_property
    def command(self) -> SessionCommand:
        """Run a slash command in a session."""
        from .command import SessionCommand

        return SessionCommand(self._requester)

    @cached_property
    def compact(self) -> SessionCompact:
        """Ask for a session's history to be summarised."""
        from .compact import SessionCompact

        return SessionCompact(self._requester)

    @cached_property
    def context(self) -> SessionContext:
        """List the messages that the model still sees."""
        from .context import SessionContext

        return SessionContext(self._requester)

    @cached_property
    def create(self) -> SessionCreate:
        """Make a session. Without `location` or `parent_id`, it is in the client's directory."""
        from .create import SessionCreate

        return SessionCreate(self._requester)

    @cached_property
    def diff(self) -> SessionDiff:
        """Read the changes that a session made to files."""
        from .diff import SessionDiff

        return SessionDiff(self._requester)

    @cached_property
    def environment(self) -> SessionEnvironment:
        """Set the environment variables of a session's commands."""
        from .environment import SessionEnvironment

        return SessionEnvironment(self._requester)

    @cached_property
    def fork(self) -> SessionFork:
        """Copy a session, or its start, into a new one."""
        from .fork import SessionFork

        return SessionFork(self._requester)

    @cached_property
    def form(self) -> SessionFormNamespace:
        return SessionFormNamespace(self._requester)

    @cached_property
    def generate(self) -> SessionGenerate:
        """Have the model answer from a session's history, without adding to it."""
        from .generate import SessionGenerate

        return SessionGenerate(self._requester)

    @cached_property
    def get(self) -> SessionGet:
        """Read one session."""
        from .get import SessionGet

        return SessionGet(self._requester)

    @cached_property
    def inbox(self) -> SessionInboxNamespace:
        return SessionInboxNamespace(self._requester)

    @cached_property
    def interrupt(self) -> SessionInterrupt:
        """Stop a session's running turn."""
        from .interrupt import SessionInterrupt

        return SessionInterrupt(self._requester)

    @cached_property
    def list(self) -> SessionList:
        """List sessions, newest first. It covers all projects unless `directory` is given."""
        from .list_ import SessionList

        return SessionList(self._requester)

    @cached_property
    def message(self) -> SessionMessageNamespace:
        return SessionMessageNamespace(self._requester)

    @cached_property
    def move(self) -> SessionMove:
        """Move a session to another folder."""
        from .move import SessionMove

        return SessionMove(self._requester)

    @cached_property
    def permission(self) -> SessionPermissionNamespace:
        return SessionPermissionNamespace(self._requester)

    @cached_property
    def prompt(self) -> SessionPrompt:
        """Send a prompt. The call returns at once, before the answer."""
        from .prompt import SessionPrompt

        return SessionPrompt(self._requester)

    @cached_property
    def remove(self) -> SessionRemove:
        """Delete a session and its sub-agents' sessions."""
        from .remove import SessionRemove

        return SessionRemove(self._requester)

    @cached_property
    def revert(self) -> SessionRevertNamespace:
        return SessionRevertNamespace(self._requester)

    @cached_property
    def shell(self) -> SessionShell:
        """Run a command, and add its output to a session."""
        from .shell import SessionShell

        return SessionShell(self._requester)

    @cached_property
    def switch_agent(self) -> SessionSwitchAgent:
        """Choose the agent for a session's later turns."""
        from .switch_agent import SessionSwitchAgent

        return SessionSwitchAgent(self._requester)

    @cached_property
    def switch_model(self) -> SessionSwitchModel:
        """Choose the model for a session's later turns."""
        from .switch_model import SessionSwitchModel

        return SessionSwitchModel(self._requester)

    @cached_property
    def synthetic(self) -> SessionSynthetic:
        """Add text to a session that does not come from the user."""
        from .synthetic import SessionSynthetic

        return SessionSynthetic(self._requester)

    @cached_property
    def update(self) -> SessionUpdate:
        """Change a session's title, metadata or rules, or archive it."""
        from .update import SessionUpdate

        return SessionUpdate(self._requester)

    @cached_property
    def view(self) -> SessionView:
        """Record that the user has seen a session's last turn."""
        from .view import SessionView

        return SessionView(self._requester)


class AsyncSessionNamespace(AsyncBound):
    """`client.opencode.session`"""

    @cached_property
    def active(self) -> AsyncSessionActive:
        """List the sessions that are running now."""
        from .active import AsyncSessionActive

        return AsyncSessionActive(self._requester)

    @cached_property
    def background(self) -> AsyncSessionBackground:
        """Let a session's running tools go on in the background."""
        from .background import AsyncSessionBackground

        return AsyncSessionBackground(self._requester)

    @cached_property
    def command(self) -> AsyncSessionCommand:
        """Run a slash command in a session."""
        from .command import AsyncSessionCommand

        return AsyncSessionCommand(self._requester)

    @cached_property
    def compact(self) -> AsyncSessionCompact:
        """Ask for a session's history to be summarised."""
        from .compact import AsyncSessionCompact

        return AsyncSessionCompact(self._requester)

    @cached_property
    def context(self) -> AsyncSessionContext:
        """List the messages that the model still sees."""
        from .context import AsyncSessionContext

        return AsyncSessionContext(self._requester)

    @cached_property
    def create(self) -> AsyncSessionCreate:
        """Make a session. Without `location` or `parent_id`, it is in the client's directory."""
        from .create import AsyncSessionCreate

        return AsyncSessionCreate(self._requester)

    @cached_property
    def diff(self) -> AsyncSessionDiff:
        """Read the changes that a session made to files."""
        from .diff import AsyncSessionDiff

        return AsyncSessionDiff(self._requester)

    @cached_property
    def environment(self) -> AsyncSessionEnvironment:
        """Set the environment variables of a session's commands."""
        from .environment import AsyncSessionEnvironment

        return AsyncSessionEnvironment(self._requester)

    @cached_property
    def fork(self) -> AsyncSessionFork:
        """Copy a session, or its start, into a new one."""
        from .fork import AsyncSessionFork

        return AsyncSessionFork(self._requester)

    @cached_property
    def form(self) -> AsyncSessionFormNamespace:
        return AsyncSessionFormNamespace(self._requester)

    @cached_property
    def generate(self) -> AsyncSessionGenerate:
        """Have the model answer from a session's history, without adding to it."""
        from .generate import AsyncSessionGenerate

        return AsyncSessionGenerate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionGet:
        """Read one session."""
        from .get import AsyncSessionGet

        return AsyncSessionGet(self._requester)

    @cached_property
    def inbox(self) -> AsyncSessionInboxNamespace:
        return AsyncSessionInboxNamespace(self._requester)

    @cached_property
    def interrupt(self) -> AsyncSessionInterrupt:
        """Stop a session's running turn."""
        from .interrupt import AsyncSessionInterrupt

        return AsyncSessionInterrupt(self._requester)

    @cached_property
    def list(self) -> AsyncSessionList:
        """List sessions, newest first. It covers all projects unless `directory` is given."""
        from .list_ import AsyncSessionList

        return AsyncSessionList(self._requester)

    @cached_property
    def message(self) -> AsyncSessionMessageNamespace:
        return AsyncSessionMessageNamespace(self._requester)

    @cached_property
    def move(self) -> AsyncSessionMove:
        """Move a session to another folder."""
        from .move import AsyncSessionMove

        return AsyncSessionMove(self._requester)

    @cached_property
    def permission(self) -> AsyncSessionPermissionNamespace:
        return AsyncSessionPermissionNamespace(self._requester)

    @cached_property
    def prompt(self) -> AsyncSessionPrompt:
        """Send a prompt. The call returns at once, before the answer."""
        from .prompt import AsyncSessionPrompt

        return AsyncSessionPrompt(self._requester)

    @cached_property
    def remove(self) -> AsyncSessionRemove:
        """Delete a session and its sub-agents' sessions."""
        from .remove import AsyncSessionRemove

        return AsyncSessionRemove(self._requester)

    @cached_property
    def revert(self) -> AsyncSessionRevertNamespace:
        return AsyncSessionRevertNamespace(self._requester)

    @cached_property
    def shell(self) -> AsyncSessionShell:
        """Run a command, and add its output to a session."""
        from .shell import AsyncSessionShell

        return AsyncSessionShell(self._requester)

    @cached_property
    def switch_agent(self) -> AsyncSessionSwitchAgent:
        """Choose the agent for a session's later turns."""
        from .switch_agent import AsyncSessionSwitchAgent

        return AsyncSessionSwitchAgent(self._requester)

    @cached_property
    def switch_model(self) -> AsyncSessionSwitchModel:
        """Choose the model for a session's later turns."""
        from .switch_model import AsyncSessionSwitchModel

        return AsyncSessionSwitchModel(self._requester)

    @cached_property
    def synthetic(self) -> AsyncSessionSynthetic:
        """Add text to a session that does not come from the user."""
        from .synthetic import AsyncSessionSynthetic

        return AsyncSessionSynthetic(self._requester)

    @cached_property
    def update(self) -> AsyncSessionUpdate:
        """Change a session's title, metadata or rules, or archive it."""
        from .update import AsyncSessionUpdate

        return AsyncSessionUpdate(self._requester)

    @cached_property
    def view(self) -> AsyncSessionView:
        """Record that the user has seen a session's last turn."""
        from .view import AsyncSessionView

        return AsyncSessionView(self._requester)


class SessionFormNamespace(Bound):
    """`client.opencode.session.form`"""

    @cached_property
    def cancel(self) -> SessionFormCancel:
        """Decline a question. With `message`, the turn goes on."""
        from .form_cancel import SessionFormCancel

        return SessionFormCancel(self._requester)

    @cached_property
    def create(self) -> SessionFormCreate:
        """Put a question to the user of a session."""
        from .form_create import SessionFormCreate

        return SessionFormCreate(self._requester)

    @cached_property
    def get(self) -> SessionFormGet:
        """Read a question, and its answer if it has one."""
        from .form_get import SessionFormGet

        return SessionFormGet(self._requester)

    @cached_property
    def list(self) -> SessionFormList:
        """List a session's open questions."""
        from .form_list import SessionFormList

        return SessionFormList(self._requester)

    @cached_property
    def reply(self) -> SessionFormReply:
        """Answer a question."""
        from .form_reply import SessionFormReply

        return SessionFormReply(self._requester)


class AsyncSessionFormNamespace(AsyncBound):
    """`client.opencode.session.form`"""

    @cached_property
    def cancel(self) -> AsyncSessionFormCancel:
        """Decline a question. With `message`, the turn goes on."""
        from .form_cancel import AsyncSessionFormCancel

        return AsyncSessionFormCancel(self._requester)

    @cached_property
    def create(self) -> AsyncSessionFormCreate:
        """Put a question to the user of a session."""
        from .form_create import AsyncSessionFormCreate

        return AsyncSessionFormCreate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionFormGet:
        """Read a question, and its answer if it has one."""
        from .form_get import AsyncSessionFormGet

        return AsyncSessionFormGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionFormList:
        """List a session's open questions."""
        from .form_list import AsyncSessionFormList

        return AsyncSessionFormList(self._requester)

    @cached_property
    def reply(self) -> AsyncSessionFormReply:
        """Answer a question."""
        from .form_reply import AsyncSessionFormReply

        return AsyncSessionFormReply(self._requester)


class SessionInboxNamespace(Bound):
    """`client.opencode.session.inbox`"""

    @cached_property
    def cancel(self) -> SessionInboxCancel:
        """Withdraw a prompt that is still waiting."""
        from .inbox_cancel import SessionInboxCancel

        return SessionInboxCancel(self._requester)

    @cached_property
    def list(self) -> SessionInboxList:
        """List the prompts that wait to enter a session."""
        from .inbox_list import SessionInboxList

        return SessionInboxList(self._requester)

    @cached_property
    def update(self) -> SessionInboxUpdate:
        """Change when a waiting prompt is delivered."""
        from .inbox_update import SessionInboxUpdate

        return SessionInboxUpdate(self._requester)


class AsyncSessionInboxNamespace(AsyncBound):
    """`client.opencode.session.inbox`"""

    @cached_property
    def cancel(self) -> AsyncSessionInboxCancel:
        """Withdraw a prompt that is still waiting."""
        from .inbox_cancel import AsyncSessionInboxCancel

        return AsyncSessionInboxCancel(self._requester)

    @cached_property
    def list(self) -> AsyncSessionInboxList:
        """List the prompts that wait to enter a session."""
        from .inbox_list import AsyncSessionInboxList

        return AsyncSessionInboxList(self._requester)

    @cached_property
    def update(self) -> AsyncSessionInboxUpdate:
        """Change when a waiting prompt is delivered."""
        from .inbox_update import AsyncSessionInboxUpdate

        return AsyncSessionInboxUpdate(self._requester)


class SessionMessageNamespace(Bound):
    """`client.opencode.session.message`"""

    @cached_property
    def get(self) -> SessionMessageGet:
        """Read one message."""
        from .message_get import SessionMessageGet

        return SessionMessageGet(self._requester)

    @cached_property
    def list(self) -> SessionMessageList:
        """List a session's messages, newest first."""
        from .message_list import SessionMessageList

        return SessionMessageList(self._requester)


class AsyncSessionMessageNamespace(AsyncBound):
    """`client.opencode.session.message`"""

    @cached_property
    def get(self) -> AsyncSessionMessageGet:
        """Read one message."""
        from .message_get import AsyncSessionMessageGet

        return AsyncSessionMessageGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionMessageList:
        """List a session's messages, newest first."""
        from .message_list import AsyncSessionMessageList

        return AsyncSessionMessageList(self._requester)


class SessionPermissionNamespace(Bound):
    """`client.opencode.session.permission`"""

    @cached_property
    def create(self) -> SessionPermissionCreate:
        """Ask for an approval in a session's name."""
        from .permission_create import SessionPermissionCreate

        return SessionPermissionCreate(self._requester)

    @cached_property
    def get(self) -> SessionPermissionGet:
        """Read one open approval."""
        from .permission_get import SessionPermissionGet

        return SessionPermissionGet(self._requester)

    @cached_property
    def list(self) -> SessionPermissionList:
        """List a session's open approvals."""
        from .permission_list import SessionPermissionList

        return SessionPermissionList(self._requester)

    @cached_property
    def reply(self) -> SessionPermissionReply:
        """Approve or reject a request."""
        from .permission_reply import SessionPermissionReply

        return SessionPermissionReply(self._requester)


class AsyncSessionPermissionNamespace(AsyncBound):
    """`client.opencode.session.permission`"""

    @cached_property
    def create(self) -> AsyncSessionPermissionCreate:
        """Ask for an approval in a session's name."""
        from .permission_create import AsyncSessionPermissionCreate

        return AsyncSessionPermissionCreate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionPermissionGet:
        """Read one open approval."""
        from .permission_get import AsyncSessionPermissionGet

        return AsyncSessionPermissionGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionPermissionList:
        """List a session's open approvals."""
        from .permission_list import AsyncSessionPermissionList

        return AsyncSessionPermissionList(self._requester)

    @cached_property
    def reply(self) -> AsyncSessionPermissionReply:
        """Approve or reject a request."""
        from .permission_reply import AsyncSessionPermissionReply

        return AsyncSessionPermissionReply(self._requester)


class SessionRevertNamespace(Bound):
    """`client.opencode.session.revert`"""

    @cached_property
    def clear(self) -> SessionRevertClear:
        """Undo a staged revert."""
        from .revert_clear import SessionRevertClear

        return SessionRevertClear(self._requester)

    @cached_property
    def commit(self) -> SessionRevertCommit:
        """Make a staged revert final."""
        from .revert_commit import SessionRevertCommit

        return SessionRevertCommit(self._requester)

    @cached_property
    def stage(self) -> SessionRevertStage:
        """Take a session back to an earlier message, in a way that can still be undone."""
        from .revert_stage import SessionRevertStage

        return SessionRevertStage(self._requester)


class AsyncSessionRevertNamespace(AsyncBound):
    """`client.opencode.session.revert`"""

    @cached_property
    def clear(self) -> AsyncSessionRevertClear:
        """Undo a staged revert."""
        from .revert_clear import AsyncSessionRevertClear

        return AsyncSessionRevertClear(self._requester)

    @cached_property
    def commit(self) -> AsyncSessionRevertCommit:
        """Make a staged revert final."""
        from .revert_commit import AsyncSessionRevertCommit

        return AsyncSessionRevertCommit(self._requester)

    @cached_property
    def stage(self) -> AsyncSessionRevertStage:
        """Take a session back to an earlier message, in a way that can still be undone."""
        from .revert_stage import AsyncSessionRevertStage

        return AsyncSessionRevertStage(self._requester)
