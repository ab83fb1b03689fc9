"""The remote directory, through the server's file routes."""

from __future__ import annotations

import posixpath
import uuid
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

from .._backends.opencorvus.files import MAX_UPLOAD, RUNTIME_FOLDER
from ..errors import APIStatusError, ConflictError, InternalServerError, NotFoundError
from ._content import digest_of
from ._plan import Found, Remote, ancestors, folder_of

if TYPE_CHECKING:
    from .._runtime import Runtime

# file.list leaves these out, so a folder that it shows as empty may not be.
_UNLISTED = (".git", ".DS_Store")


def _plain(path: str) -> str:
    """The server refuses a blank path, and hands one that begins with a dash to git as an option."""
    return f"./{path}" if path.startswith("-") or path.isspace() else path


def spare_paths(path: str) -> tuple[str, str]:
    """Where the new and the old content of `path` wait during a swap."""
    stem = f"{path[: path.rfind('/') + 1]}.sync-{sha256(path.encode()).hexdigest()[:16]}"
    return f"{stem}.new", f"{stem}.old"


class RemoteFolder:
    """Lists each folder once, and keeps those listings in step with its own writes."""

    def __init__(self, runtime: Runtime) -> None:
        self._file = runtime.api.file
        self._formatter = runtime.api.formatter
        self._listings: dict[str, dict[str, str]] = {}
        self.texts: dict[str, str | None] = {}  # the paths that were read back as text, and from 0.1 on their revisions
        self.garbled: set[str] = set()  # those of them in which the server may have replaced bytes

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
        """ "file", "directory" or None."""
        return (await self._entries(folder_of(path))).get(path)

    async def look(self, path: str) -> Remote:
        """What is at a path. It costs no request for a path that its folder's listing lacks."""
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
        except InternalServerError:  # as for a link that leads out of the project
            return Found.UNREADABLE
        except APIStatusError as error:  # from 0.1 on, that link or a folder
            if error.status_code != 400 or not (error.name or "").startswith("File"):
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
        """False if something was there already."""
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
        """Replace a text file in one step, keeping its mode. False if the server says that it changed meanwhile."""
        try:
            await self._file.write(path=_plain(path), content=text, expected_revision=self.texts[path])
        except ConflictError:
            return False
        return True

    async def make_marker(self) -> str:
        """Leave an empty file among the server's own, by whose age a pull tells which files are new."""
        path = f"{RUNTIME_FOLDER}/synced-{uuid.uuid4()}"
        try:
            await self._file.create(path=path, type="file")
        except APIStatusError:  # a pull then takes every file that the folder lacks
            return ""
        return path

    async def formatted(self, paths: Iterable[str]) -> set[str]:
        """Those that a file route would not leave as they are. Defect: each write runs the server's formatters."""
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
        """Whether the folder is gone afterwards. The server would remove its contents too, so look afresh."""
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
