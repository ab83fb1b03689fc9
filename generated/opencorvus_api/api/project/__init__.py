"""`client.project`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .current import AsyncProjectCurrent, ProjectCurrent
from .current_worktrees import AsyncProjectCurrentWorktrees, ProjectCurrentWorktrees

if TYPE_CHECKING:
    from .current_cleanup_candidates import AsyncProjectCurrentCleanupCandidates, ProjectCurrentCleanupCandidates
    from .current_delete import AsyncProjectCurrentDelete, ProjectCurrentDelete
    from .current_init_git import AsyncProjectCurrentInitGit, ProjectCurrentInitGit
    from .current_promote_anonymous import AsyncProjectCurrentPromoteAnonymous, ProjectCurrentPromoteAnonymous
    from .current_update import AsyncProjectCurrentUpdate, ProjectCurrentUpdate
    from .current_worktrees_delete import AsyncProjectCurrentWorktreesDelete, ProjectCurrentWorktreesDelete
    from .list_ import AsyncProjectList, ProjectList
    from .update import AsyncProjectUpdate, ProjectUpdate


class ProjectNamespace(Bound):
    """`client.project`"""

    @cached_property
    def current(self) -> ProjectCurrentNamespace:
        """GET /project/current"""
        return ProjectCurrentNamespace(self._requester)

    @cached_property
    def list(self) -> ProjectList:
        """GET /project"""
        from .list_ import ProjectList

        return ProjectList(self._requester)

    @cached_property
    def update(self) -> ProjectUpdate:
        """PATCH /project/{projectID}"""
        from .update import ProjectUpdate

        return ProjectUpdate(self._requester)


class AsyncProjectNamespace(AsyncBound):
    """`client.project`"""

    @cached_property
    def current(self) -> AsyncProjectCurrentNamespace:
        """GET /project/current"""
        return AsyncProjectCurrentNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncProjectList:
        """GET /project"""
        from .list_ import AsyncProjectList

        return AsyncProjectList(self._requester)

    @cached_property
    def update(self) -> AsyncProjectUpdate:
        """PATCH /project/{projectID}"""
        from .update import AsyncProjectUpdate

        return AsyncProjectUpdate(self._requester)


class ProjectCurrentNamespace(ProjectCurrent):
    """GET /project/current"""

    @cached_property
    def cleanup_candidates(self) -> ProjectCurrentCleanupCandidates:
        """GET /project/current/cleanup-candidates"""
        from .current_cleanup_candidates import ProjectCurrentCleanupCandidates

        return ProjectCurrentCleanupCandidates(self._requester)

    @cached_property
    def delete(self) -> ProjectCurrentDelete:
        """DELETE /project/current"""
        from .current_delete import ProjectCurrentDelete

        return ProjectCurrentDelete(self._requester)

    @cached_property
    def init_git(self) -> ProjectCurrentInitGit:
        """POST /project/current/init-git"""
        from .current_init_git import ProjectCurrentInitGit

        return ProjectCurrentInitGit(self._requester)

    @cached_property
    def promote_anonymous(self) -> ProjectCurrentPromoteAnonymous:
        """POST /project/current/promote-anonymous"""
        from .current_promote_anonymous import ProjectCurrentPromoteAnonymous

        return ProjectCurrentPromoteAnonymous(self._requester)

    @cached_property
    def update(self) -> ProjectCurrentUpdate:
        """PATCH /project/current"""
        from .current_update import ProjectCurrentUpdate

        return ProjectCurrentUpdate(self._requester)

    @cached_property
    def worktrees(self) -> ProjectCurrentWorktreesNamespace:
        """GET /project/current/worktrees"""
        return ProjectCurrentWorktreesNamespace(self._requester)


class AsyncProjectCurrentNamespace(AsyncProjectCurrent):
    """GET /project/current"""

    @cached_property
    def cleanup_candidates(self) -> AsyncProjectCurrentCleanupCandidates:
        """GET /project/current/cleanup-candidates"""
        from .current_cleanup_candidates import AsyncProjectCurrentCleanupCandidates

        return AsyncProjectCurrentCleanupCandidates(self._requester)

    @cached_property
    def delete(self) -> AsyncProjectCurrentDelete:
        """DELETE /project/current"""
        from .current_delete import AsyncProjectCurrentDelete

        return AsyncProjectCurrentDelete(self._requester)

    @cached_property
    def init_git(self) -> AsyncProjectCurrentInitGit:
        """POST /project/current/init-git"""
        from .current_init_git import AsyncProjectCurrentInitGit

        return AsyncProjectCurrentInitGit(self._requester)

    @cached_property
    def promote_anonymous(self) -> AsyncProjectCurrentPromoteAnonymous:
        """POST /project/current/promote-anonymous"""
        from .current_promote_anonymous import AsyncProjectCurrentPromoteAnonymous

        return AsyncProjectCurrentPromoteAnonymous(self._requester)

    @cached_property
    def update(self) -> AsyncProjectCurrentUpdate:
        """PATCH /project/current"""
        from .current_update import AsyncProjectCurrentUpdate

        return AsyncProjectCurrentUpdate(self._requester)

    @cached_property
    def worktrees(self) -> AsyncProjectCurrentWorktreesNamespace:
        """GET /project/current/worktrees"""
        return AsyncProjectCurrentWorktreesNamespace(self._requester)


class ProjectCurrentWorktreesNamespace(ProjectCurrentWorktrees):
    """GET /project/current/worktrees"""

    @cached_property
    def delete(self) -> ProjectCurrentWorktreesDelete:
        """DELETE /project/current/worktrees"""
        from .current_worktrees_delete import ProjectCurrentWorktreesDelete

        return ProjectCurrentWorktreesDelete(self._requester)


class AsyncProjectCurrentWorktreesNamespace(AsyncProjectCurrentWorktrees):
    """GET /project/current/worktrees"""

    @cached_property
    def delete(self) -> AsyncProjectCurrentWorktreesDelete:
        """DELETE /project/current/worktrees"""
        from .current_worktrees_delete import AsyncProjectCurrentWorktreesDelete

        return AsyncProjectCurrentWorktreesDelete(self._requester)
