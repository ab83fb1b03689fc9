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
        """POST /session/{sessionID}/abort"""
        from .abort import SessionAbort

        return SessionAbort(self._requester)

    @cached_property
    def children(self) -> SessionChildren:
        """GET /session/{sessionID}/children"""
        from .children import SessionChildren

        return SessionChildren(self._requester)

    @cached_property
    def command(self) -> SessionCommand:
        """POST /session/{sessionID}/command"""
        from .command import SessionCommand

        return SessionCommand(self._requester)

    @cached_property
    def config(self) -> SessionConfigNamespace:
        return SessionConfigNamespace(self._requester)

    @cached_property
    def conversation(self) -> SessionConversationNamespace:
        """GET /session/{sessionID}/conversation"""
        return SessionConversationNamespace(self._requester)

    @cached_property
    def create(self) -> SessionCreate:
        """POST /session"""
        from .create import SessionCreate

        return SessionCreate(self._requester)

    @cached_property
    def delete(self) -> SessionDelete:
        """DELETE /session/{sessionID}"""
        from .delete import SessionDelete

        return SessionDelete(self._requester)

    @cached_property
    def delete_message(self) -> SessionDeleteMessage:
        """DELETE /session/{sessionID}/message/{messageID}"""
        from .delete_message import SessionDeleteMessage

        return SessionDeleteMessage(self._requester)

    @cached_property
    def diff(self) -> SessionDiff:
        """GET /session/{sessionID}/diff"""
        from .diff import SessionDiff

        return SessionDiff(self._requester)

    @cached_property
    def events(self) -> SessionEvents:
        """GET /session/{sessionID}/events"""
        from .events import SessionEvents

        return SessionEvents(self._requester)

    @cached_property
    def fork(self) -> SessionFork:
        """POST /session/{sessionID}/fork"""
        from .fork import SessionFork

        return SessionFork(self._requester)

    @cached_property
    def get(self) -> SessionGet:
        """GET /session/{sessionID}"""
        from .get import SessionGet

        return SessionGet(self._requester)

    @cached_property
    def init(self) -> SessionInit:
        """POST /session/{sessionID}/init"""
        from .init import SessionInit

        return SessionInit(self._requester)

    @cached_property
    def list(self) -> SessionList:
        """GET /session"""
        from .list_ import SessionList

        return SessionList(self._requester)

    @cached_property
    def list_global(self) -> SessionListGlobal:
        """GET /session/global"""
        from .list_global import SessionListGlobal

        return SessionListGlobal(self._requester)

    @cached_property
    def message(self) -> SessionMessage:
        """GET /session/{sessionID}/message/{messageID}"""
        from .message import SessionMessage

        return SessionMessage(self._requester)

    @cached_property
    def messages(self) -> SessionMessages:
        """GET /session/{sessionID}/message"""
        from .messages import SessionMessages

        return SessionMessages(self._requester)

    @cached_property
    def prompt(self) -> SessionPrompt:
        """POST /session/{sessionID}/message"""
        from .prompt import SessionPrompt

        return SessionPrompt(self._requester)

    @cached_property
    def shell(self) -> SessionShell:
        """POST /session/{sessionID}/shell"""
        from .shell import SessionShell

        return SessionShell(self._requester)

    @cached_property
    def status(self) -> SessionStatus:
        """GET /session/status"""
        from .status import SessionStatus

        return SessionStatus(self._requester)

    @cached_property
    def summarize(self) -> SessionSummarize:
        """POST /session/{sessionID}/summarize"""
        from .summarize import SessionSummarize

        return SessionSummarize(self._requester)

    @cached_property
    def todo(self) -> SessionTodo:
        """GET /session/{sessionID}/todo"""
        from .todo import SessionTodo

        return SessionTodo(self._requester)

    @cached_property
    def trace(self) -> SessionTrace:
        """GET /session/{sessionID}/trace"""
        from .trace import SessionTrace

        return SessionTrace(self._requester)

    @cached_property
    def turn_artifacts(self) -> SessionTurnArtifacts:
        """GET /session/{sessionID}/turn-artifacts"""
        from .turn_artifacts import SessionTurnArtifacts

        return SessionTurnArtifacts(self._requester)

    @cached_property
    def update(self) -> SessionUpdate:
        """PATCH /session/{sessionID}"""
        from .update import SessionUpdate

        return SessionUpdate(self._requester)


class AsyncSessionNamespace(AsyncBound):
    """`client.session`"""

    @cached_property
    def abort(self) -> AsyncSessionAbort:
        """POST /session/{sessionID}/abort"""
        from .abort import AsyncSessionAbort

        return AsyncSessionAbort(self._requester)

    @cached_property
    def children(self) -> AsyncSessionChildren:
        """GET /session/{sessionID}/children"""
        from .children import AsyncSessionChildren

        return AsyncSessionChildren(self._requester)

    @cached_property
    def command(self) -> AsyncSessionCommand:
        """POST /session/{sessionID}/command"""
        from .command import AsyncSessionCommand

        return AsyncSessionCommand(self._requester)

    @cached_property
    def config(self) -> AsyncSessionConfigNamespace:
        return AsyncSessionConfigNamespace(self._requester)

    @cached_property
    def conversation(self) -> AsyncSessionConversationNamespace:
        """GET /session/{sessionID}/conversation"""
        return AsyncSessionConversationNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncSessionCreate:
        """POST /session"""
        from .create import AsyncSessionCreate

        return AsyncSessionCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncSessionDelete:
        """DELETE /session/{sessionID}"""
        from .delete import AsyncSessionDelete

        return AsyncSessionDelete(self._requester)

    @cached_property
    def delete_message(self) -> AsyncSessionDeleteMessage:
        """DELETE /session/{sessionID}/message/{messageID}"""
        from .delete_message import AsyncSessionDeleteMessage

        return AsyncSessionDeleteMessage(self._requester)

    @cached_property
    def diff(self) -> AsyncSessionDiff:
        """GET /session/{sessionID}/diff"""
        from .diff import AsyncSessionDiff

        return AsyncSessionDiff(self._requester)

    @cached_property
    def events(self) -> AsyncSessionEvents:
        """GET /session/{sessionID}/events"""
        from .events import AsyncSessionEvents

        return AsyncSessionEvents(self._requester)

    @cached_property
    def fork(self) -> AsyncSessionFork:
        """POST /session/{sessionID}/fork"""
        from .fork import AsyncSessionFork

        return AsyncSessionFork(self._requester)

    @cached_property
    def get(self) -> AsyncSessionGet:
        """GET /session/{sessionID}"""
        from .get import AsyncSessionGet

        return AsyncSessionGet(self._requester)

    @cached_property
    def init(self) -> AsyncSessionInit:
        """POST /session/{sessionID}/init"""
        from .init import AsyncSessionInit

        return AsyncSessionInit(self._requester)

    @cached_property
    def list(self) -> AsyncSessionList:
        """GET /session"""
        from .list_ import AsyncSessionList

        return AsyncSessionList(self._requester)

    @cached_property
    def list_global(self) -> AsyncSessionListGlobal:
        """GET /session/global"""
        from .list_global import AsyncSessionListGlobal

        return AsyncSessionListGlobal(self._requester)

    @cached_property
    def message(self) -> AsyncSessionMessage:
        """GET /session/{sessionID}/message/{messageID}"""
        from .message import AsyncSessionMessage

        return AsyncSessionMessage(self._requester)

    @cached_property
    def messages(self) -> AsyncSessionMessages:
        """GET /session/{sessionID}/message"""
        from .messages import AsyncSessionMessages

        return AsyncSessionMessages(self._requester)

    @cached_property
    def prompt(self) -> AsyncSessionPrompt:
        """POST /session/{sessionID}/message"""
        from .prompt import AsyncSessionPrompt

        return AsyncSessionPrompt(self._requester)

    @cached_property
    def shell(self) -> AsyncSessionShell:
        """POST /session/{sessionID}/shell"""
        from .shell import AsyncSessionShell

        return AsyncSessionShell(self._requester)

    @cached_property
    def status(self) -> AsyncSessionStatus:
        """GET /session/status"""
        from .status import AsyncSessionStatus

        return AsyncSessionStatus(self._requester)

    @cached_property
    def summarize(self) -> AsyncSessionSummarize:
        """POST /session/{sessionID}/summarize"""
        from .summarize import AsyncSessionSummarize

        return AsyncSessionSummarize(self._requester)

    @cached_property
    def todo(self) -> AsyncSessionTodo:
        """GET /session/{sessionID}/todo"""
        from .todo import AsyncSessionTodo

        return AsyncSessionTodo(self._requester)

    @cached_property
    def trace(self) -> AsyncSessionTrace:
        """GET /session/{sessionID}/trace"""
        from .trace import AsyncSessionTrace

        return AsyncSessionTrace(self._requester)

    @cached_property
    def turn_artifacts(self) -> AsyncSessionTurnArtifacts:
        """GET /session/{sessionID}/turn-artifacts"""
        from .turn_artifacts import AsyncSessionTurnArtifacts

        return AsyncSessionTurnArtifacts(self._requester)

    @cached_property
    def update(self) -> AsyncSessionUpdate:
        """PATCH /session/{sessionID}"""
        from .update import AsyncSessionUpdate

        return AsyncSessionUpdate(self._requester)


class SessionConfigNamespace(Bound):
    """`client.session.config`"""

    @cached_property
    def get(self) -> SessionConfigGet:
        """GET /session/{sessionID}/config"""
        from .config_get import SessionConfigGet

        return SessionConfigGet(self._requester)

    @cached_property
    def update(self) -> SessionConfigUpdate:
        """PATCH /session/{sessionID}/config"""
        from .config_update import SessionConfigUpdate

        return SessionConfigUpdate(self._requester)


class AsyncSessionConfigNamespace(AsyncBound):
    """`client.session.config`"""

    @cached_property
    def get(self) -> AsyncSessionConfigGet:
        """GET /session/{sessionID}/config"""
        from .config_get import AsyncSessionConfigGet

        return AsyncSessionConfigGet(self._requester)

    @cached_property
    def update(self) -> AsyncSessionConfigUpdate:
        """PATCH /session/{sessionID}/config"""
        from .config_update import AsyncSessionConfigUpdate

        return AsyncSessionConfigUpdate(self._requester)


class SessionConversationNamespace(SessionConversation):
    """GET /session/{sessionID}/conversation"""

    @cached_property
    def history(self) -> SessionConversationHistory:
        """GET /session/{sessionID}/conversation/history"""
        from .conversation_history import SessionConversationHistory

        return SessionConversationHistory(self._requester)


class AsyncSessionConversationNamespace(AsyncSessionConversation):
    """GET /session/{sessionID}/conversation"""

    @cached_property
    def history(self) -> AsyncSessionConversationHistory:
        """GET /session/{sessionID}/conversation/history"""
        from .conversation_history import AsyncSessionConversationHistory

        return AsyncSessionConversationHistory(self._requester)
