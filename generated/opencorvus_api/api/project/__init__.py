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
        """Describe the project that the directory belongs to."""
        return ProjectCurrentNamespace(self._requester)

    @cached_property
    def list(self) -> ProjectList:
        """Show every project that the server knows."""
        from .list_ import ProjectList

        return ProjectList(self._requester)

    @cached_property
    def update(self) -> ProjectUpdate:
        """Change a project's name, icon or start command."""
        from .update import ProjectUpdate

        return ProjectUpdate(self._requester)


class AsyncProjectNamespace(AsyncBound):
    """`client.project`"""

    @cached_property
    def current(self) -> AsyncProjectCurrentNamespace:
        """Describe the project that the directory belongs to."""
        return AsyncProjectCurrentNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncProjectList:
        """Show every project that the server knows."""
        from .list_ import AsyncProjectList

        return AsyncProjectList(self._requester)

    @cached_property
    def update(self) -> AsyncProjectUpdate:
        """Change a project's name, icon or start command."""
        from .update import AsyncProjectUpdate

        return AsyncProjectUpdate(self._requester)


class ProjectCurrentNamespace(ProjectCurrent):
    """Describe the project that the directory belongs to."""

    @cached_property
    def cleanup_candidates(self) -> ProjectCurrentCleanupCandidates:
        """List leftover worktrees that could be removed, changing nothing."""
        from .current_cleanup_candidates import ProjectCurrentCleanupCandidates

        return ProjectCurrentCleanupCandidates(self._requester)

    @cached_property
    def delete(self) -> ProjectCurrentDelete:
        """Erase the server's records of the project, tasks included; source files stay."""
        from .current_delete import ProjectCurrentDelete

        return ProjectCurrentDelete(self._requester)

    @cached_property
    def init_git(self) -> ProjectCurrentInitGit:
        """Make the project's folder a git repository, if it is not one."""
        from .current_init_git import ProjectCurrentInitGit

        return ProjectCurrentInitGit(self._requester)

    @cached_property
    def promote_anonymous(self) -> ProjectCurrentPromoteAnonymous:
        """Give an unnamed project a name and a new folder, keeping its history."""
        from .current_promote_anonymous import ProjectCurrentPromoteAnonymous

        return ProjectCurrentPromoteAnonymous(self._requester)

    @cached_property
    def update(self) -> ProjectCurrentUpdate:
        """Change the project's display name; it waits for running turns, and holds up other calls."""
        from .current_update import ProjectCurrentUpdate

        return ProjectCurrentUpdate(self._requester)

    @cached_property
    def worktrees(self) -> ProjectCurrentWorktreesNamespace:
        """Show the project's git worktrees, and whether each can be removed."""
        return ProjectCurrentWorktreesNamespace(self._requester)


class AsyncProjectCurrentNamespace(AsyncProjectCurrent):
    """Describe the project that the directory belongs to."""

    @cached_property
    def cleanup_candidates(self) -> AsyncProjectCurrentCleanupCandidates:
        """List leftover worktrees that could be removed, changing nothing."""
        from .current_cleanup_candidates import AsyncProjectCurrentCleanupCandidates

        return AsyncProjectCurrentCleanupCandidates(self._requester)

    @cached_property
    def delete(self) -> AsyncProjectCurrentDelete:
        """Erase the server's records of the project, tasks included; source files stay."""
        from .current_delete import AsyncProjectCurrentDelete

        return AsyncProjectCurrentDelete(self._requester)

    @cached_property
    def init_git(self) -> AsyncProjectCurrentInitGit:
        """Make the project's folder a git repository, if it is not one."""
        from .current_init_git import AsyncProjectCurrentInitGit

        return AsyncProjectCurrentInitGit(self._requester)

    @cached_property
    def promote_anonymous(self) -> AsyncProjectCurrentPromoteAnonymous:
        """Give an unnamed project a name and a new folder, keeping its history."""
        from .current_promote_anonymous import AsyncProjectCurrentPromoteAnonymous

        return AsyncProjectCurrentPromoteAnonymous(self._requester)

    @cached_property
    def update(self) -> AsyncProjectCurrentUpdate:
        """Change the project's display name; it waits for running turns, and holds up other calls."""
        from .current_update import AsyncProjectCurrentUpdate

        return AsyncProjectCurrentUpdate(self._requester)

    @cached_property
    def worktrees(self) -> AsyncProjectCurrentWorktreesNamespace:
        """Show the project's git worktrees, and whether each can be removed."""
        return AsyncProjectCurrentWorktreesNamespace(self._requester)


class ProjectCurrentWorktreesNamespace(ProjectCurrentWorktrees):
    """Show the project's git worktrees, and whether each can be removed."""

    @cached_property
    def delete(self) -> ProjectCurrentWorktreesDelete:
        """Delete one of the project's git worktrees from disk."""
        from .current_worktrees_delete import ProjectCurrentWorktreesDelete

        return ProjectCurrentWorktreesDelete(self._requester)


class AsyncProjectCurrentWorktreesNamespace(AsyncProjectCurrentWorktrees):
    """Show the project's git worktrees, and whether each can be removed."""

    @cached_property
    def delete(self) -> AsyncProjectCurrentWorktreesDelete:
        """Delete one of the project's git worktrees from disk."""
        from .current_worktrees_delete import AsyncProjectCurrentWorktreesDelete

        return AsyncProjectCurrentWorktreesDelete(self._requester)
