"""`client.coding`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .chat_session_abort import AsyncCodingChatSessionAbort, CodingChatSessionAbort
    from .chat_session_create import AsyncCodingChatSessionCreate, CodingChatSessionCreate
    from .chat_session_delete import AsyncCodingChatSessionDelete, CodingChatSessionDelete
    from .chat_session_get import AsyncCodingChatSessionGet, CodingChatSessionGet
    from .chat_session_selection_update import AsyncCodingChatSessionSelectionUpdate, CodingChatSessionSelectionUpdate
    from .chat_session_set_archived import AsyncCodingChatSessionSetArchived, CodingChatSessionSetArchived
    from .chat_session_update import AsyncCodingChatSessionUpdate, CodingChatSessionUpdate
    from .chat_sessions_list import AsyncCodingChatSessionsList, CodingChatSessionsList
    from .cli_open import AsyncCodingCliOpen, CodingCliOpen
    from .cli_profiles import AsyncCodingCliProfiles, CodingCliProfiles
    from .work_session_abort import AsyncCodingWorkSessionAbort, CodingWorkSessionAbort
    from .work_session_create import AsyncCodingWorkSessionCreate, CodingWorkSessionCreate
    from .work_session_delete import AsyncCodingWorkSessionDelete, CodingWorkSessionDelete
    from .work_session_get import AsyncCodingWorkSessionGet, CodingWorkSessionGet
    from .work_session_selection_update import AsyncCodingWorkSessionSelectionUpdate, CodingWorkSessionSelectionUpdate
    from .work_session_set_archived import AsyncCodingWorkSessionSetArchived, CodingWorkSessionSetArchived
    from .work_session_update import AsyncCodingWorkSessionUpdate, CodingWorkSessionUpdate
    from .work_sessions_list import AsyncCodingWorkSessionsList, CodingWorkSessionsList


class CodingNamespace(Bound):
    """`client.coding`"""

    @cached_property
    def chat(self) -> CodingChatNamespace:
        return CodingChatNamespace(self._requester)

    @cached_property
    def cli(self) -> CodingCliNamespace:
        return CodingCliNamespace(self._requester)

    @cached_property
    def work(self) -> CodingWorkNamespace:
        return CodingWorkNamespace(self._requester)


class AsyncCodingNamespace(AsyncBound):
    """`client.coding`"""

    @cached_property
    def chat(self) -> AsyncCodingChatNamespace:
        return AsyncCodingChatNamespace(self._requester)

    @cached_property
    def cli(self) -> AsyncCodingCliNamespace:
        return AsyncCodingCliNamespace(self._requester)

    @cached_property
    def work(self) -> AsyncCodingWorkNamespace:
        return AsyncCodingWorkNamespace(self._requester)


class CodingChatNamespace(Bound):
    """`client.coding.chat`"""

    @cached_property
    def session(self) -> CodingChatSessionNamespace:
        return CodingChatSessionNamespace(self._requester)

    @cached_property
    def sessions(self) -> CodingChatSessionsNamespace:
        return CodingChatSessionsNamespace(self._requester)


class AsyncCodingChatNamespace(AsyncBound):
    """`client.coding.chat`"""

    @cached_property
    def session(self) -> AsyncCodingChatSessionNamespace:
        return AsyncCodingChatSessionNamespace(self._requester)

    @cached_property
    def sessions(self) -> AsyncCodingChatSessionsNamespace:
        return AsyncCodingChatSessionsNamespace(self._requester)


class CodingChatSessionNamespace(Bound):
    """`client.coding.chat.session`"""

    @cached_property
    def abort(self) -> CodingChatSessionAbort:
        """Interrupt the turn that a chat session is running."""
        from .chat_session_abort import CodingChatSessionAbort

        return CodingChatSessionAbort(self._requester)

    @cached_property
    def create(self) -> CodingChatSessionCreate:
        """Open a session for the chat agent; talk to it with session.prompt."""
        from .chat_session_create import CodingChatSessionCreate

        return CodingChatSessionCreate(self._requester)

    @cached_property
    def delete(self) -> CodingChatSessionDelete:
        """Erase a chat session with its messages."""
        from .chat_session_delete import CodingChatSessionDelete

        return CodingChatSessionDelete(self._requester)

    @cached_property
    def get(self) -> CodingChatSessionGet:
        """Look up one chat session."""
        from .chat_session_get import CodingChatSessionGet

        return CodingChatSessionGet(self._requester)

    @cached_property
    def selection(self) -> CodingChatSessionSelectionNamespace:
        return CodingChatSessionSelectionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> CodingChatSessionSetArchived:
        """Archive a chat session, which interrupts it, or bring it back."""
        from .chat_session_set_archived import CodingChatSessionSetArchived

        return CodingChatSessionSetArchived(self._requester)

    @cached_property
    def update(self) -> CodingChatSessionUpdate:
        """Change a chat session's title."""
        from .chat_session_update import CodingChatSessionUpdate

        return CodingChatSessionUpdate(self._requester)


class AsyncCodingChatSessionNamespace(AsyncBound):
    """`client.coding.chat.session`"""

    @cached_property
    def abort(self) -> AsyncCodingChatSessionAbort:
        """Interrupt the turn that a chat session is running."""
        from .chat_session_abort import AsyncCodingChatSessionAbort

        return AsyncCodingChatSessionAbort(self._requester)

    @cached_property
    def create(self) -> AsyncCodingChatSessionCreate:
        """Open a session for the chat agent; talk to it with session.prompt."""
        from .chat_session_create import AsyncCodingChatSessionCreate

        return AsyncCodingChatSessionCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncCodingChatSessionDelete:
        """Erase a chat session with its messages."""
        from .chat_session_delete import AsyncCodingChatSessionDelete

        return AsyncCodingChatSessionDelete(self._requester)

    @cached_property
    def get(self) -> AsyncCodingChatSessionGet:
        """Look up one chat session."""
        from .chat_session_get import AsyncCodingChatSessionGet

        return AsyncCodingChatSessionGet(self._requester)

    @cached_property
    def selection(self) -> AsyncCodingChatSessionSelectionNamespace:
        return AsyncCodingChatSessionSelectionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> AsyncCodingChatSessionSetArchived:
        """Archive a chat session, which interrupts it, or bring it back."""
        from .chat_session_set_archived import AsyncCodingChatSessionSetArchived

        return AsyncCodingChatSessionSetArchived(self._requester)

    @cached_property
    def update(self) -> AsyncCodingChatSessionUpdate:
        """Change a chat session's title."""
        from .chat_session_update import AsyncCodingChatSessionUpdate

        return AsyncCodingChatSessionUpdate(self._requester)


class CodingChatSessionSelectionNamespace(Bound):
    """`client.coding.chat.session.selection`"""

    @cached_property
    def update(self) -> CodingChatSessionSelectionUpdate:
        """Set which task a chat session is about."""
        from .chat_session_selection_update import CodingChatSessionSelectionUpdate

        return CodingChatSessionSelectionUpdate(self._requester)


class AsyncCodingChatSessionSelectionNamespace(AsyncBound):
    """`client.coding.chat.session.selection`"""

    @cached_property
    def update(self) -> AsyncCodingChatSessionSelectionUpdate:
        """Set which task a chat session is about."""
        from .chat_session_selection_update import AsyncCodingChatSessionSelectionUpdate

        return AsyncCodingChatSessionSelectionUpdate(self._requester)


class CodingChatSessionsNamespace(Bound):
    """`client.coding.chat.sessions`"""

    @cached_property
    def list(self) -> CodingChatSessionsList:
        """Fetch a page of the project's chat sessions."""
        from .chat_sessions_list import CodingChatSessionsList

        return CodingChatSessionsList(self._requester)


class AsyncCodingChatSessionsNamespace(AsyncBound):
    """`client.coding.chat.sessions`"""

    @cached_property
    def list(self) -> AsyncCodingChatSessionsList:
        """Fetch a page of the project's chat sessions."""
        from .chat_sessions_list import AsyncCodingChatSessionsList

        return AsyncCodingChatSessionsList(self._requester)


class CodingCliNamespace(Bound):
    """`client.coding.cli`"""

    @cached_property
    def open(self) -> CodingCliOpen:
        """Launch a coding CLI in a terminal window on the server's desktop."""
        from .cli_open import CodingCliOpen

        return CodingCliOpen(self._requester)

    @cached_property
    def profiles(self) -> CodingCliProfiles:
        """List the coding CLIs found on the server's machine."""
        from .cli_profiles import CodingCliProfiles

        return CodingCliProfiles(self._requester)


class AsyncCodingCliNamespace(AsyncBound):
    """`client.coding.cli`"""

    @cached_property
    def open(self) -> AsyncCodingCliOpen:
        """Launch a coding CLI in a terminal window on the server's desktop."""
        from .cli_open import AsyncCodingCliOpen

        return AsyncCodingCliOpen(self._requester)

    @cached_property
    def profiles(self) -> AsyncCodingCliProfiles:
        """List the coding CLIs found on the server's machine."""
        from .cli_profiles import AsyncCodingCliProfiles

        return AsyncCodingCliProfiles(self._requester)


class CodingWorkNamespace(Bound):
    """`client.coding.work`"""

    @cached_property
    def session(self) -> CodingWorkSessionNamespace:
        return CodingWorkSessionNamespace(self._requester)

    @cached_property
    def sessions(self) -> CodingWorkSessionsNamespace:
        return CodingWorkSessionsNamespace(self._requester)


class AsyncCodingWorkNamespace(AsyncBound):
    """`client.coding.work`"""

    @cached_property
    def session(self) -> AsyncCodingWorkSessionNamespace:
        return AsyncCodingWorkSessionNamespace(self._requester)

    @cached_property
    def sessions(self) -> AsyncCodingWorkSessionsNamespace:
        return AsyncCodingWorkSessionsNamespace(self._requester)


class CodingWorkSessionNamespace(Bound):
    """`client.coding.work.session`"""

    @cached_property
    def abort(self) -> CodingWorkSessionAbort:
        """Interrupt the turn that a work session is running."""
        from .work_session_abort import CodingWorkSessionAbort

        return CodingWorkSessionAbort(self._requester)

    @cached_property
    def create(self) -> CodingWorkSessionCreate:
        """Open a session for the work agent; talk to it with session.prompt."""
        from .work_session_create import CodingWorkSessionCreate

        return CodingWorkSessionCreate(self._requester)

    @cached_property
    def delete(self) -> CodingWorkSessionDelete:
        """Erase a work session with its messages."""
        from .work_session_delete import CodingWorkSessionDelete

        return CodingWorkSessionDelete(self._requester)

    @cached_property
    def get(self) -> CodingWorkSessionGet:
        """Look up one work session."""
        from .work_session_get import CodingWorkSessionGet

        return CodingWorkSessionGet(self._requester)

    @cached_property
    def selection(self) -> CodingWorkSessionSelectionNamespace:
        return CodingWorkSessionSelectionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> CodingWorkSessionSetArchived:
        """Archive a work session, which interrupts it, or bring it back."""
        from .work_session_set_archived import CodingWorkSessionSetArchived

        return CodingWorkSessionSetArchived(self._requester)

    @cached_property
    def update(self) -> CodingWorkSessionUpdate:
        """Change a work session's title."""
        from .work_session_update import CodingWorkSessionUpdate

        return CodingWorkSessionUpdate(self._requester)


class AsyncCodingWorkSessionNamespace(AsyncBound):
    """`client.coding.work.session`"""

    @cached_property
    def abort(self) -> AsyncCodingWorkSessionAbort:
        """Interrupt the turn that a work session is running."""
        from .work_session_abort import AsyncCodingWorkSessionAbort

        return AsyncCodingWorkSessionAbort(self._requester)

    @cached_property
    def create(self) -> AsyncCodingWorkSessionCreate:
        """Open a session for the work agent; talk to it with session.prompt."""
        from .work_session_create import AsyncCodingWorkSessionCreate

        return AsyncCodingWorkSessionCreate(self._requester)

    @cached_property
    def delete(self) -> AsyncCodingWorkSessionDelete:
        """Erase a work session with its messages."""
        from .work_session_delete import AsyncCodingWorkSessionDelete

        return AsyncCodingWorkSessionDelete(self._requester)

    @cached_property
    def get(self) -> AsyncCodingWorkSessionGet:
        """Look up one work session."""
        from .work_session_get import AsyncCodingWorkSessionGet

        return AsyncCodingWorkSessionGet(self._requester)

    @cached_property
    def selection(self) -> AsyncCodingWorkSessionSelectionNamespace:
        return AsyncCodingWorkSessionSelectionNamespace(self._requester)

    @cached_property
    def set_archived(self) -> AsyncCodingWorkSessionSetArchived:
        """Archive a work session, which interrupts it, or bring it back."""
        from .work_session_set_archived import AsyncCodingWorkSessionSetArchived

        return AsyncCodingWorkSessionSetArchived(self._requester)

    @cached_property
    def update(self) -> AsyncCodingWorkSessionUpdate:
        """Change a work session's title."""
        from .work_session_update import AsyncCodingWorkSessionUpdate

        return AsyncCodingWorkSessionUpdate(self._requester)


class CodingWorkSessionSelectionNamespace(Bound):
    """`client.coding.work.session.selection`"""

    @cached_property
    def update(self) -> CodingWorkSessionSelectionUpdate:
        """Set which task a work session is about."""
        from .work_session_selection_update import CodingWorkSessionSelectionUpdate

        return CodingWorkSessionSelectionUpdate(self._requester)


class AsyncCodingWorkSessionSelectionNamespace(AsyncBound):
    """`client.coding.work.session.selection`"""

    @cached_property
    def update(self) -> AsyncCodingWorkSessionSelectionUpdate:
        """Set which task a work session is about."""
        from .work_session_selection_update import AsyncCodingWorkSessionSelectionUpdate

        return AsyncCodingWorkSessionSelectionUpdate(self._requester)


class CodingWorkSessionsNamespace(Bound):
    """`client.coding.work.sessions`"""

    @cached_property
    def list(self) -> CodingWorkSessionsList:
        """Fetch a page of the project's work sessions."""
        from .work_sessions_list import CodingWorkSessionsList

        return CodingWorkSessionsList(self._requester)


class AsyncCodingWorkSessionsNamespace(AsyncBound):
    """`client.coding.work.sessions`"""

    @cached_property
    def list(self) -> AsyncCodingWorkSessionsList:
        """Fetch a page of the project's work sessions."""
        from .work_sessions_list import AsyncCodingWorkSessionsList

        return AsyncCodingWorkSessionsList(self._requester)
