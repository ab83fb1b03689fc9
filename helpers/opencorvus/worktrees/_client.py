"""Defines `client.worktrees` and the blocking `Worktree`. Each type parameter is the client's type."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self

from .._core.io import drive
from .._core.starting import Starting
from .._values.changes import Changes
from ._worktree import AsyncWorktree, Client, create

if TYPE_CHECKING:
    from .._runtime import Runtime


class Worktree(Generic[Client]):
    """A checkout of the project in a temporary folder. Leaving its `with` block removes it, unapplied changes too."""

    def __init__(self, logic: AsyncWorktree[Client]) -> None:
        self._logic = logic

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.path}>"

    @property
    def path(self) -> Path:
        """The project's folder in the checkout."""
        return self._logic.path

    @property
    def client(self) -> Client:
        """A client of `path`, with the server and the options of the client that made the worktree."""
        return self._logic.client

    def changes(self) -> Changes:
        """Return every change since the worktree was made, whoever made it, and even if it was committed.

        Returns:
            The `files`, and a `patch` for `git apply`. Ignored files and the server's own are left out.

        Raises:
            UnsupportedError: A file has changed that is unreadable, or larger than 100 MiB.
        """
        return drive(self._logic.changes())

    def apply(self) -> Changes:
        """Merge the changes since the last `apply` into the project's own files, all or none.

        Nothing is staged or committed. Changes to other lines of the same files are kept.

        Returns:
            The changes that were applied.

        Raises:
            ChangeConflictError: The project has other changes to the same lines. `paths` names the files.
            UnsupportedError: As for `changes`.
        """
        return drive(self._logic.apply())

    def remove(self) -> None:
        """Interrupt the worktree's runs, release it on the server, and delete it with its unapplied changes."""
        drive(self._logic.remove())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.remove()


class Worktrees(Generic[Client]):
    """Isolated checkouts of the client's project."""

    def __init__(self, runtime: Runtime, client_on: Callable[[Runtime], Client]) -> None:
        self._runtime = runtime
        self._client_on = client_on

    def create(self, *, ref: str = "HEAD") -> Worktree[Client]:
        """Check a commit of the project out in a temporary folder, and open it on the server.

        Uncommitted and ignored files are not copied, and submodules stay empty. The checkout has branches and a stash
        of its own, so nothing that git does there reaches the project's repository.

        Args:
            ref: The commit, by any name that git takes.

        Returns:
            The worktree, ready for runs. Use it in a `with` block, or call its `remove()`.

        Raises:
            ValueError: The repository has no such commit.
            UnsupportedError: The project is in no git repository, or the server does not share this machine's files.
            GitNotFoundError: git is not installed.

        Example:
            ```python
            with client.worktrees.create() as worktree:
                worktree.client.threads.start().run("Fix the failing test.")
                worktree.apply()
            ```
        """
        return Worktree(drive(create(self._runtime, ref, self._client_on)))


class AsyncWorktrees(Generic[Client]):
    """`Worktrees` for the async client."""

    def __init__(self, runtime: Runtime, client_on: Callable[[Runtime], Client]) -> None:
        self._runtime = runtime
        self._client_on = client_on

    def create(self, *, ref: str = "HEAD") -> Starting[AsyncWorktree[Client]]:
        """Check a commit of the project out in a temporary folder, and open it on the server.

        Await it, or enter it with `async with`. See `Worktrees.create`.
        """
        return Starting("worktree", lambda: create(self._runtime, ref, self._client_on))
