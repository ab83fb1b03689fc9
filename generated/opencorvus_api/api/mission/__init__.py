"""`client.mission`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .abort import AsyncMissionAbort, MissionAbort
    from .activity_cursor import AsyncMissionActivityCursor, MissionActivityCursor
    from .create_draft import AsyncMissionCreateDraft, MissionCreateDraft
    from .delete import AsyncMissionDelete, MissionDelete
    from .dispatch import AsyncMissionDispatch, MissionDispatch
    from .list_ import AsyncMissionList, MissionList
    from .project_archive import AsyncMissionProjectArchive, MissionProjectArchive
    from .rename import AsyncMissionRename, MissionRename
    from .set_archived import AsyncMissionSetArchived, MissionSetArchived
    from .status import AsyncMissionStatus, MissionStatus
    from .wake import AsyncMissionWake, MissionWake


class MissionNamespace(Bound):
    """`client.mission`"""

    @cached_property
    def abort(self) -> MissionAbort:
        """Interrupt a mission's agent."""
        from .abort import MissionAbort

        return MissionAbort(self._requester)

    @cached_property
    def activity_cursor(self) -> MissionActivityCursor:
        """Get a marker that changes whenever a mission or its tasks do; good for polling."""
        from .activity_cursor import MissionActivityCursor

        return MissionActivityCursor(self._requester)

    @cached_property
    def create_draft(self) -> MissionCreateDraft:
        """Save a mission without starting it; mission.dispatch starts it."""
        from .create_draft import MissionCreateDraft

        return MissionCreateDraft(self._requester)

    @cached_property
    def delete(self) -> MissionDelete:
        """Delete a mission; on OpenCorvus 0.0.49 the mission and work lists then give 404."""
        from .delete import MissionDelete

        return MissionDelete(self._requester)

    @cached_property
    def dispatch(self) -> MissionDispatch:
        """Start a drafted mission; a second call is a 400."""
        from .dispatch import MissionDispatch

        return MissionDispatch(self._requester)

    @cached_property
    def list(self) -> MissionList:
        """Fetch a page of missions from all projects; directory only filters."""
        from .list_ import MissionList

        return MissionList(self._requester)

    @cached_property
    def project_archive(self) -> MissionProjectArchive:
        """Download a mission's project files and work record as a ZIP."""
        from .project_archive import MissionProjectArchive

        return MissionProjectArchive(self._requester)

    @cached_property
    def rename(self) -> MissionRename:
        """Change a mission's title."""
        from .rename import MissionRename

        return MissionRename(self._requester)

    @cached_property
    def set_archived(self) -> MissionSetArchived:
        """Archive a mission, which interrupts it, or bring it back."""
        from .set_archived import MissionSetArchived

        return MissionSetArchived(self._requester)

    @cached_property
    def status(self) -> MissionStatus:
        """Show whether a mission is running, and how each of its tasks stands."""
        from .status import MissionStatus

        return MissionStatus(self._requester)

    @cached_property
    def wake(self) -> MissionWake:
        """Send a mission a message, or start a new mission if none is named."""
        from .wake import MissionWake

        return MissionWake(self._requester)


class AsyncMissionNamespace(AsyncBound):
    """`client.mission`"""

    @cached_property
    def abort(self) -> AsyncMissionAbort:
        """Interrupt a mission's agent."""
        from .abort import AsyncMissionAbort

        return AsyncMissionAbort(self._requester)

    @cached_property
    def activity_cursor(self) -> AsyncMissionActivityCursor:
        """Get a marker that changes whenever a mission or its tasks do; good for polling."""
        from .activity_cursor import AsyncMissionActivityCursor

        return AsyncMissionActivityCursor(self._requester)

    @cached_property
    def create_draft(self) -> AsyncMissionCreateDraft:
        """Save a mission without starting it; mission.dispatch starts it."""
        from .create_draft import AsyncMissionCreateDraft

        return AsyncMissionCreateDraft(self._requester)

    @cached_property
    def delete(self) -> AsyncMissionDelete:
        """Delete a mission; on OpenCorvus 0.0.49 the mission and work lists then give 404."""
        from .delete import AsyncMissionDelete

        return AsyncMissionDelete(self._requester)

    @cached_property
    def dispatch(self) -> AsyncMissionDispatch:
        """Start a drafted mission; a second call is a 400."""
        from .dispatch import AsyncMissionDispatch

        return AsyncMissionDispatch(self._requester)

    @cached_property
    def list(self) -> AsyncMissionList:
        """Fetch a page of missions from all projects; directory only filters."""
        from .list_ import AsyncMissionList

        return AsyncMissionList(self._requester)

    @cached_property
    def project_archive(self) -> AsyncMissionProjectArchive:
        """Download a mission's project files and work record as a ZIP."""
        from .project_archive import AsyncMissionProjectArchive

        return AsyncMissionProjectArchive(self._requester)

    @cached_property
    def rename(self) -> AsyncMissionRename:
        """Change a mission's title."""
        from .rename import AsyncMissionRename

        return AsyncMissionRename(self._requester)

    @cached_property
    def set_archived(self) -> AsyncMissionSetArchived:
        """Archive a mission, which interrupts it, or bring it back."""
        from .set_archived import AsyncMissionSetArchived

        return AsyncMissionSetArchived(self._requester)

    @cached_property
    def status(self) -> AsyncMissionStatus:
        """Show whether a mission is running, and how each of its tasks stands."""
        from .status import AsyncMissionStatus

        return AsyncMissionStatus(self._requester)

    @cached_property
    def wake(self) -> AsyncMissionWake:
        """Send a mission a message, or start a new mission if none is named."""
        from .wake import AsyncMissionWake

        return AsyncMissionWake(self._requester)
