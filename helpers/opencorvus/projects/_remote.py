"""Reads and writes the remote directory through the server's file routes."""

from __future__ import annotations

import posixpath
import uuid
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

from .._backends.opencorvus.generation import is_refused_path
from .._backends.server_files import MAX_UPLOAD, RUNTIME_FOLDER
from .._files.scan import digest_of
from ..errors import APIStatusError, ConflictError, InternalServerError, NotFoundError
from ._plan import Found, Remote, ancestors, folder_of

if TYPE_CHECKING:
    from .._runtime import Runtime

# file.list leaves these out, so a folder that it shows as empty may not be.
_UNLISTED = (".git", ".DS_Store")


def _plain(path: str) -> str:
    """Escape a path. The server refuses a blank one, and passes one with a leading dash to git as an option."""
    return f"./{path}" if path.startswith("-") or path.isspace() else path


def swap_paths(path: str) -> tuple[str, str]:
    """Return the temporary paths that hold the new and the old content while `path` is replaced."""
    stem = f"{path[: path.rfind('/') + 1]}.sync-{sha256(path.encode()).hexdigest()[:16]}"
    return f"{stem}.new", f"{stem}.old"


class RemoteFolder:
    """The remote directory. It lists each folder once, and updates those listings after its own writes."""

    def __init__(self, runtime: Runtime) -> None:
        self._file = runtime.api.file
        self._formatter = runtime.api.formatter
        self._listings: dict[str, dict[str, str]] = {}
        # These paths were read as text. The values are their revisions, which OpenCorvus gives from 0.1 on.
        self.texts: dict[str, str | None] = {}
        self.garbled: set[str] = set()  # The server may have replaced invalid bytes in these text files.

    def forget_listings(self) -> None:
        self._listings.clear()

    async def _entries(self, folder: str) -> dict[str, str]:
        if folder not in self._listings:
            # Listing a missing folder is an opaque 500, so ask its parent first.
            exists = not folder or await self.kind(folder) == "directory"
            nodes = await self._file.list(path=folder) if exists else []
            prefix = f"{folder}/" if folder else ""
            self._listings[folder] = {prefix + node.name: node.type for node in nodes}
        return self._listings[folder]

    async def kind(self, path: str) -> str | None:
        """Return "file", "directory", or None if the path does not exist."""
        return (await self._entries(folder_of(path))).get(path)

    async def look(self, path: str) -> Remote:
        """Return what is at a path. A path that its folder's listing lacks costs no request."""
        kind = await self.kind(path)
        if kind is None and path.rpartition("/")[2] not in _UNLISTED:
            return Found.NOTHING
        return Found.FOLDER if kind == "directory" else await self.read(path)

    async def read(self, path: str) -> Remote:
        content = await self.content(path)
        return content if isinstance(content, Found) else digest_of(path, content)

    async def content(self, path: str) -> bytes | Found:
        try:
            file = await self._file.read(path=_plain(path))
        except NotFoundError as error:
            return Found.FOLDER if error.message.startswith("File entry is not a file") else Found.NOTHING
        except InternalServerError:  # The server gives this error for a link that leads out of the project.
            return Found.UNREADABLE
        except APIStatusError as error:
            if not is_refused_path(error):
                raise
            return Found.FOLDER if await self.kind(path) == "directory" else Found.UNREADABLE
        if file.type != "text":
            return Found.UNREADABLE
        if file.encoding == "base64":
            return b64decode(file.content)
        self.texts[path] = file.revision or None
        if "\ufffd" in file.content:
            self.garbled.add(path)
        return file.content.encode()

    async def missing_folders(self, path: str) -> list[str]:
        return [folder for folder in ancestors(path) if await self.kind(folder) != "directory"]

    async def make_folder(self, folder: str) -> bool:
        """Create a folder. Return False if the path already exists."""
        try:
            await self._file.create(path=_plain(folder), type="directory")
        except ConflictError:
            self.forget_listings()
            return False
        (await self._entries(folder_of(folder)))[folder] = "directory"
        self._listings[folder] = {}
        return True

    async def create(self, contents: Mapping[str, bytes]) -> None:
        """Add files to one folder, all or none. One that is too large for an upload must be text, and come alone."""
        first = next(iter(contents))
        if len(contents[first]) > MAX_UPLOAD:
            await self._file.create(path=_plain(first), type="file", content=contents[first].decode())
        else:
            files = [
                {"name": path.rpartition("/")[2], "contentBase64": b64encode(content).decode()}
                for path, content in contents.items()
            ]
            await self._file.upload(target_dir=folder_of(first), files=files)
        (await self._entries(folder_of(first))).update(dict.fromkeys(contents, "file"))

    async def write_text(self, path: str, text: str) -> bool:
        """Replace a text file atomically, keeping its mode. Return False if it has changed since it was read."""
        try:
            await self._file.write(path=_plain(path), content=text, expected_revision=self.texts[path])
        except ConflictError:
            return False
        return True

    async def make_marker(self) -> str:
        """Create an empty file in the server's own folder. A pull uses its age to tell which files are new."""
        path = f"{RUNTIME_FOLDER}/synced-{uuid.uuid4()}"
        try:
            await self._file.create(path=path, type="file")
        except APIStatusError:  # Without a marker, a pull downloads every file that the local folder lacks.
            return ""
        return path

    async def formatted(self, paths: Iterable[str]) -> set[str]:
        """Return the paths that the server would reformat, since its file routes run formatters on each write."""
        formatters = await self._formatter.status()
        extensions = {extension for each in formatters if each.enabled for extension in each.extensions}
        return {path for path in paths if posixpath.splitext(path)[1] in extensions}

    async def move(self, path: str, to: str) -> None:
        await self._file.move(path=_plain(path), new_path=_plain(to))

    async def delete(self, path: str) -> None:
        with suppress(NotFoundError):
            await self._file.delete(path=_plain(path))
        (await self._entries(folder_of(path))).pop(path, None)

    async def delete_if_empty(self, folder: str) -> bool:
        """Delete an empty folder, and return whether it is gone.

        The folder is listed again first, because the server would delete its contents too.
        """
        if await self.kind(folder) != "directory":
            return True
        self._listings.pop(folder, None)
        if await self._entries(folder):
            return False
        for name in _UNLISTED:
            if await self.read(f"{folder}/{name}") is not Found.NOTHING:
                return False
        await self.delete(folder)
        return True
