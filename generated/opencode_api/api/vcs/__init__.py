"""`client.opencode.vcs`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .base import AsyncVcsBase, VcsBase
    from .branch_list import AsyncVcsBranchList, VcsBranchList
    from .diff import AsyncVcsDiff, VcsDiff
    from .get import AsyncVcsGet, VcsGet
    from .init import AsyncVcsInit, VcsInit
    from .status import AsyncVcsStatus, VcsStatus


class VcsNamespace(Bound):
    """`client.opencode.vcs`"""

    @cached_property
    def base(self) -> VcsBase:
        """GET /api/vcs/base"""
        from .base import VcsBase

        return VcsBase(self._requester)

    @cached_property
    def branch(self) -> VcsBranchNamespace:
        return VcsBranchNamespace(self._requester)

    @cached_property
    def diff(self) -> VcsDiff:
        """GET /api/vcs/diff"""
        from .diff import VcsDiff

        return VcsDiff(self._requester)

    @cached_property
    def get(self) -> VcsGet:
        """GET /api/vcs"""
        from .get import VcsGet

        return VcsGet(self._requester)

    @cached_property
    def init(self) -> VcsInit:
        """POST /api/vcs/init"""
        from .init import VcsInit

        return VcsInit(self._requester)

    @cached_property
    def status(self) -> VcsStatus:
        """GET /api/vcs/status"""
        from .status import VcsStatus

        return VcsStatus(self._requester)


class AsyncVcsNamespace(AsyncBound):
    """`client.opencode.vcs`"""

    @cached_property
    def base(self) -> AsyncVcsBase:
        """GET /api/vcs/base"""
        from .base import AsyncVcsBase

        return AsyncVcsBase(self._requester)

    @cached_property
    def branch(self) -> AsyncVcsBranchNamespace:
        return AsyncVcsBranchNamespace(self._requester)

    @cached_property
    def diff(self) -> AsyncVcsDiff:
        """GET /api/vcs/diff"""
        from .diff import AsyncVcsDiff

        return AsyncVcsDiff(self._requester)

    @cached_property
    def get(self) -> AsyncVcsGet:
        """GET /api/vcs"""
        from .get import AsyncVcsGet

        return AsyncVcsGet(self._requester)

    @cached_property
    def init(self) -> AsyncVcsInit:
        """POST /api/vcs/init"""
        from .init import AsyncVcsInit

        return AsyncVcsInit(self._requester)

    @cached_property
    def status(self) -> AsyncVcsStatus:
        """GET /api/vcs/status"""
        from .status import AsyncVcsStatus

        return AsyncVcsStatus(self._requester)


class VcsBranchNamespace(Bound):
    """`client.opencode.vcs.branch`"""

    @cached_property
    def list(self) -> VcsBranchList:
        """GET /api/vcs/branch"""
        from .branch_list import VcsBranchList

        return VcsBranchList(self._requester)


class AsyncVcsBranchNamespace(AsyncBound):
    """`client.opencode.vcs.branch`"""

    @cached_property
    def list(self) -> AsyncVcsBranchList:
        """GET /api/vcs/branch"""
        from .branch_list import AsyncVcsBranchList

        return AsyncVcsBranchList(self._requester)
