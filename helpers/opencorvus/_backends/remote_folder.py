"""What sync and pull need from a project's folder on the server. Each backend that can sync has an implementation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import Enum
from posixpath import dirname
from typing import TYPE_CHECKING, ClassVar

from ..errors import APIStatusError, UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime

SCRIPT_SECONDS = 600.0
# Each script starts with these lines. They also remove the work folders that killed clients have left.
SCRIPT_START = r"""
work=${0%/*}; export work
sum=sha256sum; command -v $sum >/dev/null || sum='shasum -a 256'; export sum
need() { for each; do command -v "$each" >/dev/null || { echo "it has no $each" >&2; exit 1; }; done; }
git() { command git -c core.fsmonitor=false -c core.hooksPath=/dev/null "$@"; }
with() { list=$1; shift; [ ! -s "$list" ] || xargs -0 "$@" <"$list"; }
find "${work%/*}" -maxdepth 1 -type d -name 'sdk-*' -mmin +60 -exec rm -rf {} +
(
set -e
SCRIPT
) >"$work/out" 2>"$work/errors" </dev/null
"""


class ScriptError(UnsupportedError):
    """The server could not run a script to its end."""


class Found(Enum):
    """What is at a remote path, when that is not a file with known content."""

    NOTHING = "nothing"
    FOLDER = "folder"
    UNREADABLE = "unreadable"


def listing(paths: Iterable[str]) -> bytes:
    """Encode paths of the project for `with`. The "./" keeps each from being read as an option."""
    return "".join(f"./{path}\0" for path in paths).encode(errors="surrogateescape")


class RemoteFolder(ABC):
    """The project's folder, which can be read through routes and changed by scripts. It lists each folder once."""

    unlisted: ClassVar[tuple[str, ...]] = ()
    """The names that the server leaves out of a folder's listing."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._listings: dict[str, dict[str, str]] = {}
        self.garbled: set[str] = set()  # The server may have replaced invalid bytes when it read these files.

    def forget_listings(self) -> None:
        self._listings.clear()

    async def kind(self, path: str) -> str | None:
        """Return "file", "directory", or None if the path does not exist."""
        return (await self._entries(dirname(path))).get(path)

    async def _entries(self, folder: str) -> dict[str, str]:
        if folder not in self._listings:
            # Listing a missing folder is an error, so ask its parent first.
            exists = not folder or await self.kind(folder) == "directory"
            self._listings[folder] = await self._list(folder) if exists else {}
        return self._listings[folder]

    @abstractmethod
    async def _list(self, folder: str) -> dict[str, str]:
        """Return the kind of each entry of a folder, by its path in the project."""

    @abstractmethod
    async def content(self, path: str) -> bytes | Found: ...

    @abstractmethod
    async def make_marker(self) -> str:
        """Create an empty file in the SDK's folder, and return its path. A pull tells new files by its age."""

    @abstractmethod
    async def run_script(self, purpose: str, script: str, files: Mapping[str, bytes]) -> bytes:
        """Return what `script` prints. It stops at the first command that fails, and finds `files` in `$work`.

        A script is constant text. What it works on reaches it in files, so no name is ever part of a shell line. It can
        call `need PROGRAM...`, `$sum` for SHA-256, and `with LIST COMMAND...`, which is xargs for a `listing`. A file
        of `files` arrives in parts, which `cat "$work"/NAME.*` joins.

        Raises:
            ScriptError: The server refused the command, or it failed.
        """


class EditableFolder(RemoteFolder):
    """A folder that the server's routes can also change, without a script."""

    @abstractmethod
    async def make_folder(self, folder: str) -> bool:
        """Create a folder. Return False if the path already exists."""

    @abstractmethod
    async def create(self, contents: Mapping[str, bytes]) -> None:
        """Add files to one folder, all or none. One that is too large for an upload must be text, and come alone."""

    @abstractmethod
    def was_read_as_text(self, path: str) -> bool:
        """Return whether `write_text` can replace this file."""

    @abstractmethod
    async def write_text(self, path: str, text: str) -> bool:
        """Replace a text file atomically, keeping its mode. Return False if it has changed since it was read."""

    @abstractmethod
    async def formatted(self, paths: Iterable[str]) -> set[str]:
        """Return the paths that the server would reformat if its routes wrote them."""

    @abstractmethod
    async def move(self, path: str, to: str) -> None: ...

    @abstractmethod
    async def delete(self, path: str) -> None: ...

    @abstractmethod
    async def delete_if_empty(self, folder: str) -> bool:
        """Delete an empty folder, and return whether it is gone."""

    @abstractmethod
    def refuses_file(self, error: APIStatusError) -> bool:
        """Return whether the server refused a file, rather than the request or the project."""
