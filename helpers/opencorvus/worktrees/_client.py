"""Defines `client.worktrees` and the blocking `Worktree`. Each type parameter is the client's type."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Generic, Self

from .._core.io import drive
from .._core.starting import Starting
from .._values.changes import Changes
from ._worktree import SETUP_TIMEOUT, AsyncWorktree, Client, Recipe, create

if TYPE_CHECKING:
    from .._runtime import Runtime


class Worktree(Generic[Client]):
    """A checkout of the project in a temporary folder. Leaving its `with` block removes it."""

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

    @property
    def env(self) -> dict[str, str]:
        """The variables that make a command run the worktree's code, even if the project is installed as editable.

        The agent's commands have them. For a command of your own, pass `env=os.environ | worktree.env`.
        """
        return self._logic.env

    def changes(self) -> Changes:
        """Return every change since the worktree was made, whoever made it, and even if it was committed.

        Returns:
            The `files`, and a `patch` for `git apply`. Ignored files are only named, in `ignored`.

        Raises:
            UnsupportedError: A file has changed that is unreadable, or larger than 100 MiB.
        """
        return drive(self._logic.changes())

    def apply(self, *, skip: Iterable[str | os.PathLike[str]] = ()) -> Changes:
        """Merge the changes since the last `apply` into the project's own files, all or none.

        Nothing is staged or committed. Changes to other lines of the same files are kept.

        Args:
            skip: Files and folders to leave out this time, such as the `paths` of a `ChangeConflictError`.

        Returns:
            The changes that were applied. Its `backup` has the files that they replaced.

        Raises:
            ChangeConflictError: The project has other changes to the same lines, or a confined agent has changed a
                file that it may not change in the project. `paths` names the files, and `backup` has the changes.
            UnsupportedError: As for `changes`.
        """
        return drive(self._logic.apply(skip=skip))

    def remove(self) -> Path | None:
        """Interrupt the worktree's runs, release it on the server, and delete it.

        Returns:
            The backup that has the unapplied changes and the new commits for 30 days, or None if there were none.
        """
        return drive(self._logic.remove())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        drive(self._logic.__aexit__(kind, error, traceback))


class _Namespace(Generic[Client]):
    def __init__(self, runtime: Runtime, client_on: Callable[[Runtime], Client]) -> None:
        self._runtime = runtime
        self._client_on = client_on

    async def _create(self, recipe: Recipe) -> AsyncWorktree[Client]:
        return await create(self._runtime, recipe, self._client_on)


class Worktrees(_Namespace[Client]):
    """Isolated checkouts of the client's project."""

    def create(
        self,
        *,
        ref: str = "HEAD",
        copy: Iterable[str | os.PathLike[str]] = (),
        setup: str | None = None,
        setup_timeout: float | None = SETUP_TIMEOUT,
    ) -> Worktree[Client]:
        """Check a commit of the project out in a temporary folder, and open it on the server.

        Uncommitted and ignored files are not copied. Submodules are checked out if the project has them. The checkout
        has branches and a stash of its own, so nothing that git does there reaches the project's repository.

        Args:
            ref: The commit, by any name that git takes.
            copy: Files and folders of the project to copy in, such as ignored ones that it needs.
            setup: A shell line to run there first, such as `uv sync`. It has the environment and the confinement of
                the agent's commands. What it changes does not count as the worktree's changes.
            setup_timeout: How many seconds `setup` may take, or None for no limit.

        Returns:
            The worktree, ready for runs. Use it in a `with` block, or call its `remove()`.

        Raises:
            ValueError: The repository has no such commit, or the project lacks a path in `copy`.
            SetupError: `setup` failed or ran out of time. The error has its `output`.
            UnsupportedError: The project is in no git repository, or the server does not share this machine's files.
            GitNotFoundError: git is not installed.

        Example:
            ```python
            with client.worktrees.create() as worktree:
                worktree.client.threads.start().run("Fix the failing test.")
                worktree.apply()
            ```
        """
        return Worktree(drive(self._create(Recipe(ref, copy, setup, setup_timeout))))


class AsyncWorktrees(_Namespace[Client]):
    """`Worktrees` for the async client."""

    def create(
        self,
        *,
        ref: str = "HEAD",
        copy: Iterable[str | os.PathLike[str]] = (),
        setup: str | None = None,
        setup_timeout: float | None = SETUP_TIMEOUT,
    ) -> Starting[AsyncWorktree[Client]]:
        """Check a commit of the project out in a temporary folder, and open it on the server.

        Await it, or enter it with `async with`. See `Worktrees.create`.
        """
        return Starting("worktree", lambda: self._create(Recipe(ref, copy, setup, setup_timeout)))
