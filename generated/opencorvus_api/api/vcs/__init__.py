"""`client.vcs`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .branches import AsyncVcsBranches, VcsBranches
    from .commit import AsyncVcsCommit, VcsCommit
    from .commit_message_stream import AsyncVcsCommitMessageStream, VcsCommitMessageStream
    from .diff import AsyncVcsDiff, VcsDiff
    from .get import AsyncVcsGet, VcsGet
    from .push import AsyncVcsPush, VcsPush
    from .switch_branch import AsyncVcsSwitchBranch, VcsSwitchBranch


class VcsNamespace(Bound):
    """`client.vcs`"""

    @cached_property
    def branches(self) -> VcsBranches:
        """List the local branches, marking the one that is checked out."""
        from .branches import VcsBranches

        return VcsBranches(self._requester)

    @cached_property
    def commit(self) -> VcsCommit:
        """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""
        from .commit import VcsCommit

        return VcsCommit(self._requester)

    @cached_property
    def commit_message(self) -> VcsCommitMessageNamespace:
        return VcsCommitMessageNamespace(self._requester)

    @cached_property
    def diff(self) -> VcsDiff:
        """Show uncommitted changes, or those since the default branch, as patches."""
        from .diff import VcsDiff

        return VcsDiff(self._requester)

    @cached_property
    def get(self) -> VcsGet:
        """Show the branch and whether the tree is dirty; the server's own files count."""
        from .get import VcsGet

        return VcsGet(self._requester)

    @cached_property
    def push(self) -> VcsPush:
        """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""
        from .push import VcsPush

        return VcsPush(self._requester)

    @cached_property
    def switch_branch(self) -> VcsSwitchBranch:
        """Check out another local branch, keeping uncommitted changes."""
        from .switch_branch import VcsSwitchBranch

        return VcsSwitchBranch(self._requester)


class AsyncVcsNamespace(AsyncBound):
    """`client.vcs`"""

    @cached_property
    def branches(self) -> AsyncVcsBranches:
        """List the local branches, marking the one that is checked out."""
        from .branches import AsyncVcsBranches

        return AsyncVcsBranches(self._requester)

    @cached_property
    def commit(self) -> AsyncVcsCommit:
        """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""
        from .commit import AsyncVcsCommit

        return AsyncVcsCommit(self._requester)

    @cached_property
    def commit_message(self) -> AsyncVcsCommitMessageNamespace:
        return AsyncVcsCommitMessageNamespace(self._requester)

    @cached_property
    def diff(self) -> AsyncVcsDiff:
        """Show uncommitted changes, or those since the default branch, as patches."""
        from .diff import AsyncVcsDiff

        return AsyncVcsDiff(self._requester)

    @cached_property
    def get(self) -> AsyncVcsGet:
        """Show the branch and whether the tree is dirty; the server's own files count."""
        from .get import AsyncVcsGet

        return AsyncVcsGet(self._requester)

    @cached_property
    def push(self) -> AsyncVcsPush:
        """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""
        from .push import AsyncVcsPush

        return AsyncVcsPush(self._requester)

    @cached_property
    def switch_branch(self) -> AsyncVcsSwitchBranch:
        """Check out another local branch, keeping uncommitted changes."""
        from .switch_branch import AsyncVcsSwitchBranch

        return AsyncVcsSwitchBranch(self._requester)


class VcsCommitMessageNamespace(Bound):
    """`client.vcs.commit_message`"""

    @cached_property
    def stream(self) -> VcsCommitMessageStream:
        """Have a model draft a commit subject for the pending changes, as a stream."""
        from .commit_message_stream import VcsCommitMessageStream

        return VcsCommitMessageStream(self._requester)


class AsyncVcsCommitMessageNamespace(AsyncBound):
    """`client.vcs.commit_message`"""

    @cached_property
    def stream(self) -> AsyncVcsCommitMessageStream:
        """Have a model draft a commit subject for the pending changes, as a stream."""
        from .commit_message_stream import AsyncVcsCommitMessageStream

        return AsyncVcsCommitMessageStream(self._requester)
