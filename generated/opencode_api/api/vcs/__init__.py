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
        """Find the branch against which this one would be reviewed."""
        from .base import VcsBase

        return VcsBase(self._requester)

    @cached_property
    def branch(self) -> VcsBranchNamespace:
        return VcsBranchNamespace(self._requester)

    @cached_property
    def diff(self) -> VcsDiff:
        """Read the repository's changes as patches."""
        from .diff import VcsDiff

        return VcsDiff(self._requester)

    @cached_property
    def get(self) -> VcsGet:
        """Read the current and the default branch."""
        from .get import VcsGet

        return VcsGet(self._requester)

    @cached_property
    def init(self) -> VcsInit:
        """Make the project a repository."""
        from .init import VcsInit

        return VcsInit(self._requester)

    @cached_property
    def status(self) -> VcsStatus:
        """List the files that have uncommitted changes."""
        from .status import VcsStatus

        return VcsStatus(self._requester)


class AsyncVcsNamespace(AsyncBound):
    """`client.opencode.vcs`"""

    @cached_property
    def base(self) -> AsyncVcsBase:
        """Find the branch against which this one would be reviewed."""
        from .base import AsyncVcsBase

        return AsyncVcsBase(self._requester)

    @cached_property
    def branch(self) -> AsyncVcsBranchNamespace:
        return AsyncVcsBranchNamespace(self._requester)

    @cached_property
    def diff(self) -> AsyncVcsDiff:
        """Read the repository's changes as patches."""
        from .diff import AsyncVcsDiff

        return AsyncVcsDiff(self._requester)

    @cached_property
    def get(self) -> AsyncVcsGet:
        """Read the current and the default branch."""
        from .get import AsyncVcsGet

        return AsyncVcsGet(self._requester)

    @cached_property
    def init(self) -> AsyncVcsInit:
        """Make the project a repository."""
        from .init import AsyncVcsInit

        return AsyncVcsInit(self._requester)

    @cached_property
    def status(self) -> AsyncVcsStatus:
        """List the files that have uncommitted changes."""
        from .status import AsyncVcsStatus

        return AsyncVcsStatus(self._requester)


class VcsBranchNamespace(Bound):
    """`client.opencode.vcs.branch`"""

    @cached_property
    def list(self) -> VcsBranchList:
        """List the repository's branches."""
        from .branch_list import VcsBranchList

        return VcsBranchList(self._requester)


class AsyncVcsBranchNamespace(AsyncBound):
    """`client.opencode.vcs.branch`"""

    @cached_property
    def list(self) -> AsyncVcsBranchList:
        """List the repository's branches."""
        from .branch_list import AsyncVcsBranchList

        return AsyncVcsBranchList(self._requester)
