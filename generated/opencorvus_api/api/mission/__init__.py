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
        """POST /mission/{missionID}/abort"""
        from .abort import MissionAbort

        return MissionAbort(self._requester)

    @cached_property
    def activity_cursor(self) -> MissionActivityCursor:
        """GET /mission/{missionID}/activity-cursor"""
        from .activity_cursor import MissionActivityCursor

        return MissionActivityCursor(self._requester)

    @cached_property
    def create_draft(self) -> MissionCreateDraft:
        """POST /mission/draft"""
        from .create_draft import MissionCreateDraft

        return MissionCreateDraft(self._requester)

    @cached_property
    def delete(self) -> MissionDelete:
        """DELETE /mission/{missionID}"""
        from .delete import MissionDelete

        return MissionDelete(self._requester)

    @cached_property
    def dispatch(self) -> MissionDispatch:
        """POST /mission/{missionID}/dispatch"""
        from .dispatch import MissionDispatch

        return MissionDispatch(self._requester)

    @cached_property
    def list(self) -> MissionList:
        """GET /mission"""
        from .list_ import MissionList

        return MissionList(self._requester)

    @cached_property
    def project_archive(self) -> MissionProjectArchive:
        """GET /mission/{missionID}/project-archive"""
        from .project_archive import MissionProjectArchive

        return MissionProjectArchive(self._requester)

    @cached_property
    def rename(self) -> MissionRename:
        """PATCH /mission/{missionID}/title"""
        from .rename import MissionRename

        return MissionRename(self._requester)

    @cached_property
    def set_archived(self) -> MissionSetArchived:
        """PATCH /mission/{missionID}/archive"""
        from .set_archived import MissionSetArchived

        return MissionSetArchived(self._requester)

    @cached_property
    def status(self) -> MissionStatus:
        """GET /mission/{missionID}/status"""
        from .status import MissionStatus

        return MissionStatus(self._requester)

    @cached_property
    def wake(self) -> MissionWake:
        """POST /mission/wake"""
        from .wake import MissionWake

        return MissionWake(self._requester)


class AsyncMissionNamespace(AsyncBound):
    """`client.mission`"""

    @cached_property
    def abort(self) -> AsyncMissionAbort:
        """POST /mission/{missionID}/abort"""
        from .abort import AsyncMissionAbort

        return AsyncMissionAbort(self._requester)

    @cached_property
    def activity_cursor(self) -> AsyncMissionActivityCursor:
        """GET /mission/{missionID}/activity-cursor"""
        from .activity_cursor import AsyncMissionActivityCursor

        return AsyncMissionActivityCursor(self._requester)

    @cached_property
    def create_draft(self) -> AsyncMissionCreateDraft:
        """POST /mission/draft"""
        from .create_draft import AsyncMissionCreateDraft

        return AsyncMissionCreateDraft(self._requester)

    @cached_property
    def delete(self) -> AsyncMissionDelete:
        """DELETE /mission/{missionID}"""
        from .delete import AsyncMissionDelete

        return AsyncMissionDelete(self._requester)

    @cached_property
    def dispatch(self) -> AsyncMissionDispatch:
        """POST /mission/{missionID}/dispatch"""
        from .dispatch import AsyncMissionDispatch

        return AsyncMissionDispatch(self._requester)

    @cached_property
    def list(self) -> AsyncMissionList:
        """GET /mission"""
        from .list_ import AsyncMissionList

        return AsyncMissionList(self._requester)

    @cached_property
    def project_archive(self) -> AsyncMissionProjectArchive:
        """GET /mission/{missionID}/project-archive"""
        from .project_archive import AsyncMissionProjectArchive

        return AsyncMissionProjectArchive(self._requester)

    @cached_property
    def rename(self) -> AsyncMissionRename:
        """PATCH /mission/{missionID}/title"""
        from .rename import AsyncMissionRename

        return AsyncMissionRename(self._requester)

    @cached_property
    def set_archived(self) -> AsyncMissionSetArchived:
        """PATCH /mission/{missionID}/archive"""
        from .set_archived import AsyncMissionSetArchived

        return AsyncMissionSetArchived(self._requester)

    @cached_property
    def status(self) -> AsyncMissionStatus:
        """GET /mission/{missionID}/status"""
        from .status import AsyncMissionStatus

        return AsyncMissionStatus(self._requester)

    @cached_property
    def wake(self) -> AsyncMissionWake:
        """POST /mission/wake"""
        from .wake import AsyncMissionWake

        return AsyncMissionWake(self._requester)
