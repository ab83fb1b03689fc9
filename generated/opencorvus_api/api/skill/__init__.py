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
        """GET /skill/directories"""
        from .directories import SkillDirectories

        return SkillDirectories(self._requester)

    @cached_property
    def import_file(self) -> SkillImportFile:
        """POST /skill/import-file"""
        from .import_file import SkillImportFile

        return SkillImportFile(self._requester)

    @cached_property
    def install(self) -> SkillInstall:
        """POST /skill/install"""
        from .install import SkillInstall

        return SkillInstall(self._requester)

    @cached_property
    def installed(self) -> SkillInstalled:
        """GET /skill/installed"""
        from .installed import SkillInstalled

        return SkillInstalled(self._requester)

    @cached_property
    def issues(self) -> SkillIssues:
        """GET /skill/issues"""
        from .issues import SkillIssues

        return SkillIssues(self._requester)

    @cached_property
    def market(self) -> SkillMarket:
        """GET /skill/market"""
        from .market import SkillMarket

        return SkillMarket(self._requester)

    @cached_property
    def mounts(self) -> SkillMounts:
        """GET /skill/mounts"""
        from .mounts import SkillMounts

        return SkillMounts(self._requester)

    @cached_property
    def policy(self) -> SkillPolicy:
        """POST /skill/policy"""
        from .policy import SkillPolicy

        return SkillPolicy(self._requester)

    @cached_property
    def remove(self) -> SkillRemove:
        """POST /skill/remove"""
        from .remove import SkillRemove

        return SkillRemove(self._requester)

    @cached_property
    def set_mount_override(self) -> SkillSetMountOverride:
        """PATCH /skill/mount"""
        from .set_mount_override import SkillSetMountOverride

        return SkillSetMountOverride(self._requester)

    @cached_property
    def update(self) -> SkillUpdate:
        """POST /skill/update"""
        from .update import SkillUpdate

        return SkillUpdate(self._requester)


class AsyncSkillNamespace(AsyncBound):
    """`client.skill`"""

    @cached_property
    def directories(self) -> AsyncSkillDirectories:
        """GET /skill/directories"""
        from .directories import AsyncSkillDirectories

        return AsyncSkillDirectories(self._requester)

    @cached_property
    def import_file(self) -> AsyncSkillImportFile:
        """POST /skill/import-file"""
        from .import_file import AsyncSkillImportFile

        return AsyncSkillImportFile(self._requester)

    @cached_property
    def install(self) -> AsyncSkillInstall:
        """POST /skill/install"""
        from .install import AsyncSkillInstall

        return AsyncSkillInstall(self._requester)

    @cached_property
    def installed(self) -> AsyncSkillInstalled:
        """GET /skill/installed"""
        from .installed import AsyncSkillInstalled

        return AsyncSkillInstalled(self._requester)

    @cached_property
    def issues(self) -> AsyncSkillIssues:
        """GET /skill/issues"""
        from .issues import AsyncSkillIssues

        return AsyncSkillIssues(self._requester)

    @cached_property
    def market(self) -> AsyncSkillMarket:
        """GET /skill/market"""
        from .market import AsyncSkillMarket

        return AsyncSkillMarket(self._requester)

    @cached_property
    def mounts(self) -> AsyncSkillMounts:
        """GET /skill/mounts"""
        from .mounts import AsyncSkillMounts

        return AsyncSkillMounts(self._requester)

    @cached_property
    def policy(self) -> AsyncSkillPolicy:
        """POST /skill/policy"""
        from .policy import AsyncSkillPolicy

        return AsyncSkillPolicy(self._requester)

    @cached_property
    def remove(self) -> AsyncSkillRemove:
        """POST /skill/remove"""
        from .remove import AsyncSkillRemove

        return AsyncSkillRemove(self._requester)

    @cached_property
    def set_mount_override(self) -> AsyncSkillSetMountOverride:
        """PATCH /skill/mount"""
        from .set_mount_override import AsyncSkillSetMountOverride

        return AsyncSkillSetMountOverride(self._requester)

    @cached_property
    def update(self) -> AsyncSkillUpdate:
        """POST /skill/update"""
        from .update import AsyncSkillUpdate

        return AsyncSkillUpdate(self._requester)
