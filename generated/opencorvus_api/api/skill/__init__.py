"""`client.skill`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .directories import AsyncSkillDirectories, SkillDirectories
    from .import_file import AsyncSkillImportFile, SkillImportFile
    from .install import AsyncSkillInstall, SkillInstall
    from .installed import AsyncSkillInstalled, SkillInstalled
    from .issues import AsyncSkillIssues, SkillIssues
    from .market import AsyncSkillMarket, SkillMarket
    from .mounts import AsyncSkillMounts, SkillMounts
    from .policy import AsyncSkillPolicy, SkillPolicy
    from .remove import AsyncSkillRemove, SkillRemove
    from .set_mount_override import AsyncSkillSetMountOverride, SkillSetMountOverride
    from .update import AsyncSkillUpdate, SkillUpdate


class SkillNamespace(Bound):
    """`client.skill`"""

    @cached_property
    def directories(self) -> SkillDirectories:
        """Show the folders in which the server keeps skills."""
        from .directories import SkillDirectories

        return SkillDirectories(self._requester)

    @cached_property
    def import_file(self) -> SkillImportFile:
        """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""
        from .import_file import SkillImportFile

        return SkillImportFile(self._requester)

    @cached_property
    def install(self) -> SkillInstall:
        """Add skills for this user from a path, URL or git repository."""
        from .install import SkillInstall

        return SkillInstall(self._requester)

    @cached_property
    def installed(self) -> SkillInstalled:
        """List skills with where each came from and whether it is allowed."""
        from .installed import SkillInstalled

        return SkillInstalled(self._requester)

    @cached_property
    def issues(self) -> SkillIssues:
        """List the problems found while loading skills."""
        from .issues import SkillIssues

        return SkillIssues(self._requester)

    @cached_property
    def market(self) -> SkillMarket:
        """List places to get skills from."""
        from .market import SkillMarket

        return SkillMarket(self._requester)

    @cached_property
    def mounts(self) -> SkillMounts:
        """Show which agent has which skills."""
        from .mounts import SkillMounts

        return SkillMounts(self._requester)

    @cached_property
    def policy(self) -> SkillPolicy:
        """Allow or forbid a skill in all projects."""
        from .policy import SkillPolicy

        return SkillPolicy(self._requester)

    @cached_property
    def remove(self) -> SkillRemove:
        """Drop a source of skills, and delete the copy that the server downloaded."""
        from .remove import SkillRemove

        return SkillRemove(self._requester)

    @cached_property
    def set_mount_override(self) -> SkillSetMountOverride:
        """Turn a skill on or off for one agent of a squad, or undo that choice."""
        from .set_mount_override import SkillSetMountOverride

        return SkillSetMountOverride(self._requester)

    @cached_property
    def update(self) -> SkillUpdate:
        """Replace a skill with the bundled or the update server's version."""
        from .update import SkillUpdate

        return SkillUpdate(self._requester)


class AsyncSkillNamespace(AsyncBound):
    """`client.skill`"""

    @cached_property
    def directories(self) -> AsyncSkillDirectories:
        """Show the folders in which the server keeps skills."""
        from .directories import AsyncSkillDirectories

        return AsyncSkillDirectories(self._requester)

    @cached_property
    def import_file(self) -> AsyncSkillImportFile:
        """Add a skill to the project from a SKILL.md, a set of files or a ZIP."""
        from .import_file import AsyncSkillImportFile

        return AsyncSkillImportFile(self._requester)

    @cached_property
    def install(self) -> AsyncSkillInstall:
        """Add skills for this user from a path, URL or git repository."""
        from .install import AsyncSkillInstall

        return AsyncSkillInstall(self._requester)

    @cached_property
    def installed(self) -> AsyncSkillInstalled:
        """List skills with where each came from and whether it is allowed."""
        from .installed import AsyncSkillInstalled

        return AsyncSkillInstalled(self._requester)

    @cached_property
    def issues(self) -> AsyncSkillIssues:
        """List the problems found while loading skills."""
        from .issues import AsyncSkillIssues

        return AsyncSkillIssues(self._requester)

    @cached_property
    def market(self) -> AsyncSkillMarket:
        """List places to get skills from."""
        from .market import AsyncSkillMarket

        return AsyncSkillMarket(self._requester)

    @cached_property
    def mounts(self) -> AsyncSkillMounts:
        """Show which agent has which skills."""
        from .mounts import AsyncSkillMounts

        return AsyncSkillMounts(self._requester)

    @cached_property
    def policy(self) -> AsyncSkillPolicy:
        """Allow or forbid a skill in all projects."""
        from .policy import AsyncSkillPolicy

        return AsyncSkillPolicy(self._requester)

    @cached_property
    def remove(self) -> AsyncSkillRemove:
        """Drop a source of skills, and delete the copy that the server downloaded."""
        from .remove import AsyncSkillRemove

        return AsyncSkillRemove(self._requester)

    @cached_property
    def set_mount_override(self) -> AsyncSkillSetMountOverride:
        """Turn a skill on or off for one agent of a squad, or undo that choice."""
        from .set_mount_override import AsyncSkillSetMountOverride

        return AsyncSkillSetMountOverride(self._requester)

    @cached_property
    def update(self) -> AsyncSkillUpdate:
        """Replace a skill with the bundled or the update server's version."""
        from .update import AsyncSkillUpdate

        return AsyncSkillUpdate(self._requester)
