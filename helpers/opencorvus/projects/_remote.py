"""The remote directory, through the server's file routes."""

from __future__ import annotations

from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING

from ..errors import ConflictError, InternalServerError, NotFoundError
from ._content import MAX_UPLOAD, digest_of
from ._plan import Found, Remote, ancestors, folder_of

if TYPE_CHECKING:
    from .._transport.context import Core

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

    def __init__(self, core: Core) -> None:
        self._file = core.api.file
        self._listings: dict[str, dict[str, str]] = {}
        self.texts: set[str] = set()  # the paths that were read back as text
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
        try:
            file = await self._file.read(path=_plain(path))
        except NotFoundError as error:
            return Found.FOLDER if error.message.startswith("File entry is not a file") else Found.NOTHING
        except InternalServerError:  # as for a link that leads out of the project
            return Found.UNREADABLE
        if file.type != "text":
            return Found.UNREADABLE
        if file.encoding == "base64":
            return digest_of(path, b64decode(file.content))
        self.texts.add(path)
        if "\ufffd" in file.content:
            self.garbled.add(path)
        return digest_of(path, file.content.encode())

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

    async def write_text(self, path: str, text: str) -> None:
        """Replace a text file in one step, keeping its mode."""
        await self._file.write(path=_plain(path), content=text)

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
