"""`client.session`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .conversation import AsyncSessionConversation, SessionConversation

if TYPE_CHECKING:
    from .abort import AsyncSessionAbort, SessionAbort
    from .children import AsyncSessionChildren, SessionChildren
    from .command import AsyncSessionCommand, SessionCommand
    from .config_get import AsyncSessionConfigGet, SessionConfigGet
    from .config_update import AsyncSessionConfigUpdate, SessionConfigUpdate
    from .conversation_history import AsyncSessionConversationHistory, SessionConversationHistory
    from .create import AsyncSessionCreate, SessionCreate
    from .delete import AsyncSessionDelete, SessionDelete
    from .delete_message import AsyncSessionDeleteMessage, SessionDeleteMessage
    from .diff import AsyncSessionDiff, SessionDiff
    from .events import AsyncSessionEvents, SessionEvents
    from .fork import AsyncSessionFork, SessionFork
    from .get import AsyncSessionGet, SessionGet
    from .init import AsyncSessionInit, SessionInit
    from .list_ import AsyncSessionList, SessionList
    from .list_global import AsyncSessionListGlobal, SessionListGlobal
    from .message import AsyncSessionMessage, SessionMessage
    from .messages import AsyncSessionMessages, SessionMessages
    from .prompt import AsyncSessionPrompt, SessionPrompt
    from .shell import AsyncSessionShell, SessionShell
    from .status import AsyncSessionStatus, SessionStatus
    from .summarize import AsyncSessionSummarize, SessionSummarize
    from .todo import AsyncSessionTodo, SessionTodo
    from .trace import AsyncSessionTrace, SessionTrace
    from .turn_artifacts import AsyncSessionTurnArtifacts, SessionTurnArtifacts
    from .update import AsyncSessionUpdate, SessionUpdate


class SessionNamespace(Bound):
    """`client.session`"""

    @cached_property
    def abort(self) -> SessionAbort:
        """Interrupt a session's turn; its open approvals and questions stay listed."""
        from .abort import SessionAbort

        return SessionAbort(self._requester)

    @cached_property
    def children(self) -> SessionChildren:
        """List a session's sub-agent sessions and, on OpenCorvus, its forks."""
        from .children import SessionChildren

        return SessionChildren(self._requester)

    @cached_property
    def command(self) -> SessionCommand:
        """Run a slash command; blocks, and runs shell snippets found in the arguments."""
        from .command import SessionCommand

        return SessionCommand(self._requester)

    @cached_property
    def config(self) -> SessionConfigNamespace:
        return SessionConfigNamespace(self._requester)

    @cached_property
    def conversation(self) -> SessionConversationNamespace:
        """Fetch the newest stretch of a session's transcript, children included."""
        return SessionConversationNamespace(self._requester)

    @cached_property
    def create(self) -> SessionCreate:
        """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""
        from .create import SessionCreate

        return SessionCreate(self._requester)

    @cached_property
    def delete(self) -> SessionDelete:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        from .delete import SessionDelete

        return SessionDelete(self._requester)

    @cached_property
    def delete_message(self) -> SessionDeleteMessage:
        """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""
        from .delete_message import SessionDeleteMessage

        return SessionDeleteMessage(self._requester)

    @cached_property
    def diff(self) -> SessionDiff:
        """Show what one prompt changed in the project's files."""
        from .diff import SessionDiff

        return SessionDiff(self._requester)

    @cached_property
    def events(self) -> SessionEvents:
        """Stream one session's events, without todo updates or its children's events."""
        from .events import SessionEvents

        return SessionEvents(self._requester)

    @cached_property
    def fork(self) -> SessionFork:
        """Copy a session, or its messages before a given one; permission rules are lost."""
        from .fork import SessionFork

        return SessionFork(self._requester)

    @cached_property
    def get(self) -> SessionGet:
        """Look up one session."""
        from .get import SessionGet

        return SessionGet(self._requester)

    @cached_property
    def init(self) -> SessionInit:
        """Have the agent write the project's AGENTS.md; blocks until the turn ends."""
        from .init import SessionInit

        return SessionInit(self._requester)

    @cached_property
    def list(self) -> SessionList:
        """List the project's newest sessions, at most 200; session.list_global can page."""
        from .list_ import SessionList

        return SessionList(self._requester)

    @cached_property
    def list_global(self) -> SessionListGlobal:
        """Fetch a page of sessions from all projects."""
        from .list_global import SessionListGlobal

        return SessionListGlobal(self._requester)

    @cached_property
    def message(self) -> SessionMessage:
        """Fetch one message with its parts."""
        from .message import SessionMessage

        return SessionMessage(self._requester)

    @cached_property
    def messages(self) -> SessionMessages:
        """Fetch a session's messages, oldest first; a limit keeps the newest."""
        from .messages import SessionMessages

        return SessionMessages(self._requester)

    @cached_property
    def prompt(self) -> SessionPrompt:
        """Send a prompt; blocks until the turn ends, and returns only its last message."""
        from .prompt import SessionPrompt

        return SessionPrompt(self._requester)

    @cached_property
    def shell(self) -> SessionShell:
        """Run a shell command on the server and record it in a session; blocks until done."""
        from .shell import SessionShell

        return SessionShell(self._requester)

    @cached_property
    def status(self) -> SessionStatus:
        """Show which sessions are at work."""
        from .status import SessionStatus

        return SessionStatus(self._requester)

    @cached_property
    def summarize(self) -> SessionSummarize:
        """Have a model compact a session's history; blocks until done."""
        from .summarize import SessionSummarize

        return SessionSummarize(self._requester)

    @cached_property
    def todo(self) -> SessionTodo:
        """Read the agent's todo list for a session."""
        from .todo import SessionTodo

        return SessionTodo(self._requester)

    @cached_property
    def trace(self) -> SessionTrace:
        """Read the debug trace of a task's session; any other session is a 404."""
        from .trace import SessionTrace

        return SessionTrace(self._requester)

    @cached_property
    def turn_artifacts(self) -> SessionTurnArtifacts:
        """List what a mission's tasks produced, turn by turn."""
        from .turn_artifacts import SessionTurnArtifacts

        return SessionTurnArtifacts(self._requester)

    @cached_property
    def update(self) -> SessionUpdate:
        """Rename, archive or unarchive a session."""
        from .update import SessionUpdate

        return SessionUpdate(self._requester)


class AsyncSessionNamespace(AsyncBound):
    """`client.session`"""

    @cached_property
    def abort(self) -> AsyncSessionAbort:
        """Interrupt a session's turn; its open approvals and questions stay listed."""
        from .abort import AsyncSessionAbort

        return AsyncSessionAbort(self._requester)

    @cached_property
    def children(self) -> AsyncSessionChildren:
        """List a session's sub-agent sessions and, on OpenCorvus, its forks."""
        from .children import AsyncSessionChildren

        return AsyncSessionChildren(self._requester)

    @cached_property
    def command(self) -> AsyncSessionCommand:
        """Run a slash command; blocks, and runs shell snippets found in the arguments."""
        from .command import AsyncSessionCommand

        return AsyncSessionCommand(self._requester)

    @cached_property
    def config(self) -> AsyncSessionConfigNamespace:
        return AsyncSessionConfigNamespace(self._requester)

    @cached_property
    def conversation(self) -> AsyncSessionConversationNamespace:
        """Fetch the newest stretch of a session's transcript, children included."""
        return AsyncSessionConversationNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncSessionCreate:
        """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""
        from .create import AsyncSessionCreate

        return AsyncSessionCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncSessionDelete:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        from .delete import AsyncSessionDelete

        return AsyncSessionDelete(self._requester)

    @cached_property
    def delete_message(self) -> AsyncSessionDeleteMessage:
        """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""
        from .delete_message import AsyncSessionDeleteMessage

        return AsyncSessionDeleteMessage(self._requester)

    @cached_property
    def diff(self) -> AsyncSessionDiff:
        """Show what one prompt changed in the project's files."""
        from .diff import AsyncSessionDiff

        return AsyncSessionDiff(self._requester)

    @cached_property
    def events(self) -> AsyncSessionEvents:
        """Stream one session's events, without todo updates or its children's events."""
        from .events import AsyncSessionEvents

        return AsyncSessionEvents(self._requester)

    @cached_property
    def fork(self) -> AsyncSessionFork:
        """Copy a session, or its messages before a given one; permission rules are lost."""
        from .fork import AsyncSessionFork

        return AsyncSessionFork(self._requester)

    @cached_property
    def get(self) -> AsyncSessionGet:
        """Look up one session."""
        from .get import AsyncSessionGet

        return AsyncSessionGet(self._requester)

    @cached_property
    def init(self) -> AsyncSessionInit:
        """Have the agent write the project's AGENTS.md; blocks until the turn ends."""
        from .init import AsyncSessionInit

        return AsyncSessionInit(self._requester)

    @cached_property
    def list(self) -> AsyncSessionList:
        """List the project's newest sessions, at most 200; session.list_global can page."""
        from .list_ import AsyncSessionList

        return AsyncSessionList(self._requester)

    @cached_property
    def list_global(self) -> AsyncSessionListGlobal:
        """Fetch a page of sessions from all projects."""
        from .list_global import AsyncSessionListGlobal

        return AsyncSessionListGlobal(self._requester)

    @cached_property
    def message(self) -> AsyncSessionMessage:
        """Fetch one message with its parts."""
        from .message import AsyncSessionMessage

        return AsyncSessionMessage(self._requester)

    @cached_property
    def messages(self) -> AsyncSessionMessages:
        """Fetch a session's messages, oldest first; a limit keeps the newest."""
        from .messages import AsyncSessionMessages

        return AsyncSessionMessages(self._requester)

    @cached_property
    def prompt(self) -> AsyncSessionPrompt:
        """Send a prompt; blocks until the turn ends, and returns only its last message."""
        from .prompt import AsyncSessionPrompt

        return AsyncSessionPrompt(self._requester)

    @cached_property
    def shell(self) -> AsyncSessionShell:
        """Run a shell command on the server and record it in a session; blocks until done."""
        from .shell import AsyncSessionShell

        return AsyncSessionShell(self._requester)

    @cached_property
    def status(self) -> AsyncSessionStatus:
        """Show which sessions are at work."""
        from .status import AsyncSessionStatus

        return AsyncSessionStatus(self._requester)

    @cached_property
    def summarize(self) -> AsyncSessionSummarize:
        """Have a model compact a session's history; blocks until done."""
        from .summarize import AsyncSessionSummarize

        return AsyncSessionSummarize(self._requester)

    @cached_property
    def todo(self) -> AsyncSessionTodo:
        """Read the agent's todo list for a session."""
        from .todo import AsyncSessionTodo

        return AsyncSessionTodo(self._requester)

    @cached_property
    def trace(self) -> AsyncSessionTrace:
        """Read the debug trace of a task's session; any other session is a 404."""
        from .trace import AsyncSessionTrace

        return AsyncSessionTrace(self._requester)

    @cached_property
    def turn_artifacts(self) -> AsyncSessionTurnArtifacts:
        """List what a mission's tasks produced, turn by turn."""
        from .turn_artifacts import AsyncSessionTurnArtifacts

        return AsyncSessionTurnArtifacts(self._requester)

    @cached_property
    def update(self) -> AsyncSessionUpdate:
        """Rename, archive or unarchive a session."""
        from .update import AsyncSessionUpdate

        return AsyncSessionUpdate(self._requester)


class SessionConfigNamespace(Bound):
    """`client.session.config`"""

    @cached_property
    def get(self) -> SessionConfigGet:
        """Read the settings in force for a session, and where each comes from."""
        from .config_get import SessionConfigGet

        return SessionConfigGet(self._requester)

    @cached_property
    def update(self) -> SessionConfigUpdate:
        """Override the model or prompts for one session."""
        from .config_update import SessionConfigUpdate

        return SessionConfigUpdate(self._requester)


class AsyncSessionConfigNamespace(AsyncBound):
    """`client.session.config`"""

    @cached_property
    def get(self) -> AsyncSessionConfigGet:
        """Read the settings in force for a session, and where each comes from."""
        from .config_get import AsyncSessionConfigGet

        return AsyncSessionConfigGet(self._requester)

    @cached_property
    def update(self) -> AsyncSessionConfigUpdate:
        """Override the model or prompts for one session."""
        from .config_update import AsyncSessionConfigUpdate

        return AsyncSessionConfigUpdate(self._requester)


class SessionConversationNamespace(SessionConversation):
    """Fetch the newest stretch of a session's transcript, children included."""

    @cached_property
    def history(self) -> SessionConversationHistory:
        """Fetch an earlier page of a session's transcript, children included."""
        from .conversation_history import SessionConversationHistory

        return SessionConversationHistory(self._requester)


class AsyncSessionConversationNamespace(AsyncSessionConversation):
    """Fetch the newest stretch of a session's transcript, children included."""

    @cached_property
    def history(self) -> AsyncSessionConversationHistory:
        """Fetch an earlier page of a session's transcript, children included."""
        from .conversation_history import AsyncSessionConversationHistory

        return AsyncSessionConversationHistory(self._requester)
