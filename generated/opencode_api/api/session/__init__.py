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
        """GET /api/session/active"""
        from .active import SessionActive

        return SessionActive(self._requester)

    @cached_property
    def background(self) -> SessionBackground:
        """POST /api/session/{sessionID}/background"""
        from .background import SessionBackground

        return SessionBackground(self._requester)

    @cached_property
    def command(self) -> SessionCommand:
        """POST /api/session/{sessionID}/command"""
        from .command import SessionCommand

        return SessionCommand(self._requester)

    @cached_property
    def compact(self) -> SessionCompact:
        """POST /api/session/{sessionID}/compact"""
        from .compact import SessionCompact

        return SessionCompact(self._requester)

    @cached_property
    def context(self) -> SessionContext:
        """GET /api/session/{sessionID}/context"""
        from .context import SessionContext

        return SessionContext(self._requester)

    @cached_property
    def create(self) -> SessionCreate:
        """POST /api/session"""
        from .create import SessionCreate

        return SessionCreate(self._requester)

    @cached_property
    def diff(self) -> SessionDiff:
        """GET /api/session/{sessionID}/diff"""
        from .diff import SessionDiff

        return SessionDiff(self._requester)

    @cached_property
    def environment(self) -> SessionEnvironment:
        """PUT /api/session/{sessionID}/environment"""
        from .environment import SessionEnvironment

        return SessionEnvironment(self._requester)

    @cached_property
    def fork(self) -> SessionFork:
        """POST /api/session/{sessionID}/fork"""
        from .fork import SessionFork

        return SessionFork(self._requester)

    @cached_property
    def form(self) -> SessionFormNamespace:
        return SessionFormNamespace(self._requester)

    @cached_property
    def generate(self) -> SessionGenerate:
        """POST /api/session/{sessionID}/generate"""
        from .generate import SessionGenerate

        return SessionGenerate(self._requester)

    @cached_property
    def get(self) -> SessionGet:
        """GET /api/session/{sessionID}"""
        from .get import SessionGet

        return SessionGet(self._requester)

    @cached_property
    def inbox(self) -> SessionInboxNamespace:
        return SessionInboxNamespace(self._requester)

    @cached_property
    def interrupt(self) -> SessionInterrupt:
        """POST /api/session/{sessionID}/interrupt"""
        from .interrupt import SessionInterrupt

        return SessionInterrupt(self._requester)

    @cached_property
    def list(self) -> SessionList:
        """GET /api/session"""
        from .list_ import SessionList

        return SessionList(self._requester)

    @cached_property
    def message(self) -> SessionMessageNamespace:
        return SessionMessageNamespace(self._requester)

    @cached_property
    def move(self) -> SessionMove:
        """POST /api/session/{sessionID}/move"""
        from .move import SessionMove

        return SessionMove(self._requester)

    @cached_property
    def permission(self) -> SessionPermissionNamespace:
        return SessionPermissionNamespace(self._requester)

    @cached_property
    def prompt(self) -> SessionPrompt:
        """POST /api/session/{sessionID}/prompt"""
        from .prompt import SessionPrompt

        return SessionPrompt(self._requester)

    @cached_property
    def remove(self) -> SessionRemove:
        """DELETE /api/session/{sessionID}"""
        from .remove import SessionRemove

        return SessionRemove(self._requester)

    @cached_property
    def revert(self) -> SessionRevertNamespace:
        return SessionRevertNamespace(self._requester)

    @cached_property
    def shell(self) -> SessionShell:
        """POST /api/session/{sessionID}/shell"""
        from .shell import SessionShell

        return SessionShell(self._requester)

    @cached_property
    def switch_agent(self) -> SessionSwitchAgent:
        """POST /api/session/{sessionID}/agent"""
        from .switch_agent import SessionSwitchAgent

        return SessionSwitchAgent(self._requester)

    @cached_property
    def switch_model(self) -> SessionSwitchModel:
        """POST /api/session/{sessionID}/model"""
        from .switch_model import SessionSwitchModel

        return SessionSwitchModel(self._requester)

    @cached_property
    def synthetic(self) -> SessionSynthetic:
        """POST /api/session/{sessionID}/synthetic"""
        from .synthetic import SessionSynthetic

        return SessionSynthetic(self._requester)

    @cached_property
    def update(self) -> SessionUpdate:
        """PATCH /api/session/{sessionID}"""
        from .update import SessionUpdate

        return SessionUpdate(self._requester)

    @cached_property
    def view(self) -> SessionView:
        """POST /api/session/{sessionID}/view"""
        from .view import SessionView

        return SessionView(self._requester)


class AsyncSessionNamespace(AsyncBound):
    """`client.opencode.session`"""

    @cached_property
    def active(self) -> AsyncSessionActive:
        """GET /api/session/active"""
        from .active import AsyncSessionActive

        return AsyncSessionActive(self._requester)

    @cached_property
    def background(self) -> AsyncSessionBackground:
        """POST /api/session/{sessionID}/background"""
        from .background import AsyncSessionBackground

        return AsyncSessionBackground(self._requester)

    @cached_property
    def command(self) -> AsyncSessionCommand:
        """POST /api/session/{sessionID}/command"""
        from .command import AsyncSessionCommand

        return AsyncSessionCommand(self._requester)

    @cached_property
    def compact(self) -> AsyncSessionCompact:
        """POST /api/session/{sessionID}/compact"""
        from .compact import AsyncSessionCompact

        return AsyncSessionCompact(self._requester)

    @cached_property
    def context(self) -> AsyncSessionContext:
        """GET /api/session/{sessionID}/context"""
        from .context import AsyncSessionContext

        return AsyncSessionContext(self._requester)

    @cached_property
    def create(self) -> AsyncSessionCreate:
        """POST /api/session"""
        from .create import AsyncSessionCreate

        return AsyncSessionCreate(self._requester)

    @cached_property
    def diff(self) -> AsyncSessionDiff:
        """GET /api/session/{sessionID}/diff"""
        from .diff import AsyncSessionDiff

        return AsyncSessionDiff(self._requester)

    @cached_property
    def environment(self) -> AsyncSessionEnvironment:
        """PUT /api/session/{sessionID}/environment"""
        from .environment import AsyncSessionEnvironment

        return AsyncSessionEnvironment(self._requester)

    @cached_property
    def fork(self) -> AsyncSessionFork:
        """POST /api/session/{sessionID}/fork"""
        from .fork import AsyncSessionFork

        return AsyncSessionFork(self._requester)

    @cached_property
    def form(self) -> AsyncSessionFormNamespace:
        return AsyncSessionFormNamespace(self._requester)

    @cached_property
    def generate(self) -> AsyncSessionGenerate:
        """POST /api/session/{sessionID}/generate"""
        from .generate import AsyncSessionGenerate

        return AsyncSessionGenerate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionGet:
        """GET /api/session/{sessionID}"""
        from .get import AsyncSessionGet

        return AsyncSessionGet(self._requester)

    @cached_property
    def inbox(self) -> AsyncSessionInboxNamespace:
        return AsyncSessionInboxNamespace(self._requester)

    @cached_property
    def interrupt(self) -> AsyncSessionInterrupt:
        """POST /api/session/{sessionID}/interrupt"""
        from .interrupt import AsyncSessionInterrupt

        return AsyncSessionInterrupt(self._requester)

    @cached_property
    def list(self) -> AsyncSessionList:
        """GET /api/session"""
        from .list_ import AsyncSessionList

        return AsyncSessionList(self._requester)

    @cached_property
    def message(self) -> AsyncSessionMessageNamespace:
        return AsyncSessionMessageNamespace(self._requester)

    @cached_property
    def move(self) -> AsyncSessionMove:
        """POST /api/session/{sessionID}/move"""
        from .move import AsyncSessionMove

        return AsyncSessionMove(self._requester)

    @cached_property
    def permission(self) -> AsyncSessionPermissionNamespace:
        return AsyncSessionPermissionNamespace(self._requester)

    @cached_property
    def prompt(self) -> AsyncSessionPrompt:
        """POST /api/session/{sessionID}/prompt"""
        from .prompt import AsyncSessionPrompt

        return AsyncSessionPrompt(self._requester)

    @cached_property
    def remove(self) -> AsyncSessionRemove:
        """DELETE /api/session/{sessionID}"""
        from .remove import AsyncSessionRemove

        return AsyncSessionRemove(self._requester)

    @cached_property
    def revert(self) -> AsyncSessionRevertNamespace:
        return AsyncSessionRevertNamespace(self._requester)

    @cached_property
    def shell(self) -> AsyncSessionShell:
        """POST /api/session/{sessionID}/shell"""
        from .shell import AsyncSessionShell

        return AsyncSessionShell(self._requester)

    @cached_property
    def switch_agent(self) -> AsyncSessionSwitchAgent:
        """POST /api/session/{sessionID}/agent"""
        from .switch_agent import AsyncSessionSwitchAgent

        return AsyncSessionSwitchAgent(self._requester)

    @cached_property
    def switch_model(self) -> AsyncSessionSwitchModel:
        """POST /api/session/{sessionID}/model"""
        from .switch_model import AsyncSessionSwitchModel

        return AsyncSessionSwitchModel(self._requester)

    @cached_property
    def synthetic(self) -> AsyncSessionSynthetic:
        """POST /api/session/{sessionID}/synthetic"""
        from .synthetic import AsyncSessionSynthetic

        return AsyncSessionSynthetic(self._requester)

    @cached_property
    def update(self) -> AsyncSessionUpdate:
        """PATCH /api/session/{sessionID}"""
        from .update import AsyncSessionUpdate

        return AsyncSessionUpdate(self._requester)

    @cached_property
    def view(self) -> AsyncSessionView:
        """POST /api/session/{sessionID}/view"""
        from .view import AsyncSessionView

        return AsyncSessionView(self._requester)


class SessionFormNamespace(Bound):
    """`client.opencode.session.form`"""

    @cached_property
    def cancel(self) -> SessionFormCancel:
        """DELETE /api/session/{sessionID}/form/{formID}"""
        from .form_cancel import SessionFormCancel

        return SessionFormCancel(self._requester)

    @cached_property
    def create(self) -> SessionFormCreate:
        """POST /api/session/{sessionID}/form"""
        from .form_create import SessionFormCreate

        return SessionFormCreate(self._requester)

    @cached_property
    def get(self) -> SessionFormGet:
        """GET /api/session/{sessionID}/form/{formID}"""
        from .form_get import SessionFormGet

        return SessionFormGet(self._requester)

    @cached_property
    def list(self) -> SessionFormList:
        """GET /api/session/{sessionID}/form"""
        from .form_list import SessionFormList

        return SessionFormList(self._requester)

    @cached_property
    def reply(self) -> SessionFormReply:
        """POST /api/session/{sessionID}/form/{formID}/reply"""
        from .form_reply import SessionFormReply

        return SessionFormReply(self._requester)


class AsyncSessionFormNamespace(AsyncBound):
    """`client.opencode.session.form`"""

    @cached_property
    def cancel(self) -> AsyncSessionFormCancel:
        """DELETE /api/session/{sessionID}/form/{formID}"""
        from .form_cancel import AsyncSessionFormCancel

        return AsyncSessionFormCancel(self._requester)

    @cached_property
    def create(self) -> AsyncSessionFormCreate:
        """POST /api/session/{sessionID}/form"""
        from .form_create import AsyncSessionFormCreate

        return AsyncSessionFormCreate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionFormGet:
        """GET /api/session/{sessionID}/form/{formID}"""
        from .form_get import AsyncSessionFormGet

        return AsyncSessionFormGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionFormList:
        """GET /api/session/{sessionID}/form"""
        from .form_list import AsyncSessionFormList

        return AsyncSessionFormList(self._requester)

    @cached_property
    def reply(self) -> AsyncSessionFormReply:
        """POST /api/session/{sessionID}/form/{formID}/reply"""
        from .form_reply import AsyncSessionFormReply

        return AsyncSessionFormReply(self._requester)


class SessionInboxNamespace(Bound):
    """`client.opencode.session.inbox`"""

    @cached_property
    def cancel(self) -> SessionInboxCancel:
        """DELETE /api/session/{sessionID}/inbox/{inboxID}"""
        from .inbox_cancel import SessionInboxCancel

        return SessionInboxCancel(self._requester)

    @cached_property
    def list(self) -> SessionInboxList:
        """GET /api/session/{sessionID}/inbox"""
        from .inbox_list import SessionInboxList

        return SessionInboxList(self._requester)

    @cached_property
    def update(self) -> SessionInboxUpdate:
        """PATCH /api/session/{sessionID}/inbox/{inboxID}"""
        from .inbox_update import SessionInboxUpdate

        return SessionInboxUpdate(self._requester)


class AsyncSessionInboxNamespace(AsyncBound):
    """`client.opencode.session.inbox`"""

    @cached_property
    def cancel(self) -> AsyncSessionInboxCancel:
        """DELETE /api/session/{sessionID}/inbox/{inboxID}"""
        from .inbox_cancel import AsyncSessionInboxCancel

        return AsyncSessionInboxCancel(self._requester)

    @cached_property
    def list(self) -> AsyncSessionInboxList:
        """GET /api/session/{sessionID}/inbox"""
        from .inbox_list import AsyncSessionInboxList

        return AsyncSessionInboxList(self._requester)

    @cached_property
    def update(self) -> AsyncSessionInboxUpdate:
        """PATCH /api/session/{sessionID}/inbox/{inboxID}"""
        from .inbox_update import AsyncSessionInboxUpdate

        return AsyncSessionInboxUpdate(self._requester)


class SessionMessageNamespace(Bound):
    """`client.opencode.session.message`"""

    @cached_property
    def get(self) -> SessionMessageGet:
        """GET /api/session/{sessionID}/message/{messageID}"""
        from .message_get import SessionMessageGet

        return SessionMessageGet(self._requester)

    @cached_property
    def list(self) -> SessionMessageList:
        """GET /api/session/{sessionID}/message"""
        from .message_list import SessionMessageList

        return SessionMessageList(self._requester)


class AsyncSessionMessageNamespace(AsyncBound):
    """`client.opencode.session.message`"""

    @cached_property
    def get(self) -> AsyncSessionMessageGet:
        """GET /api/session/{sessionID}/message/{messageID}"""
        from .message_get import AsyncSessionMessageGet

        return AsyncSessionMessageGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionMessageList:
        """GET /api/session/{sessionID}/message"""
        from .message_list import AsyncSessionMessageList

        return AsyncSessionMessageList(self._requester)


class SessionPermissionNamespace(Bound):
    """`client.opencode.session.permission`"""

    @cached_property
    def create(self) -> SessionPermissionCreate:
        """POST /api/session/{sessionID}/permission"""
        from .permission_create import SessionPermissionCreate

        return SessionPermissionCreate(self._requester)

    @cached_property
    def get(self) -> SessionPermissionGet:
        """GET /api/session/{sessionID}/permission/{requestID}"""
        from .permission_get import SessionPermissionGet

        return SessionPermissionGet(self._requester)

    @cached_property
    def list(self) -> SessionPermissionList:
        """GET /api/session/{sessionID}/permission"""
        from .permission_list import SessionPermissionList

        return SessionPermissionList(self._requester)

    @cached_property
    def reply(self) -> SessionPermissionReply:
        """POST /api/session/{sessionID}/permission/{requestID}/reply"""
        from .permission_reply import SessionPermissionReply

        return SessionPermissionReply(self._requester)


class AsyncSessionPermissionNamespace(AsyncBound):
    """`client.opencode.session.permission`"""

    @cached_property
    def create(self) -> AsyncSessionPermissionCreate:
        """POST /api/session/{sessionID}/permission"""
        from .permission_create import AsyncSessionPermissionCreate

        return AsyncSessionPermissionCreate(self._requester)

    @cached_property
    def get(self) -> AsyncSessionPermissionGet:
        """GET /api/session/{sessionID}/permission/{requestID}"""
        from .permission_get import AsyncSessionPermissionGet

        return AsyncSessionPermissionGet(self._requester)

    @cached_property
    def list(self) -> AsyncSessionPermissionList:
        """GET /api/session/{sessionID}/permission"""
        from .permission_list import AsyncSessionPermissionList

        return AsyncSessionPermissionList(self._requester)

    @cached_property
    def reply(self) -> AsyncSessionPermissionReply:
        """POST /api/session/{sessionID}/permission/{requestID}/reply"""
        from .permission_reply import AsyncSessionPermissionReply

        return AsyncSessionPermissionReply(self._requester)


class SessionRevertNamespace(Bound):
    """`client.opencode.session.revert`"""

    @cached_property
    def clear(self) -> SessionRevertClear:
        """DELETE /api/session/{sessionID}/revert"""
        from .revert_clear import SessionRevertClear

        return SessionRevertClear(self._requester)

    @cached_property
    def commit(self) -> SessionRevertCommit:
        """POST /api/session/{sessionID}/revert/commit"""
        from .revert_commit import SessionRevertCommit

        return SessionRevertCommit(self._requester)

    @cached_property
    def stage(self) -> SessionRevertStage:
        """POST /api/session/{sessionID}/revert/stage"""
        from .revert_stage import SessionRevertStage

        return SessionRevertStage(self._requester)


class AsyncSessionRevertNamespace(AsyncBound):
    """`client.opencode.session.revert`"""

    @cached_property
    def clear(self) -> AsyncSessionRevertClear:
        """DELETE /api/session/{sessionID}/revert"""
        from .revert_clear import AsyncSessionRevertClear

        return AsyncSessionRevertClear(self._requester)

    @cached_property
    def commit(self) -> AsyncSessionRevertCommit:
        """POST /api/session/{sessionID}/revert/commit"""
        from .revert_commit import AsyncSessionRevertCommit

        return AsyncSessionRevertCommit(self._requester)

    @cached_property
    def stage(self) -> AsyncSessionRevertStage:
        """POST /api/session/{sessionID}/revert/stage"""
        from .revert_stage import AsyncSessionRevertStage

        return AsyncSessionRevertStage(self._requester)
