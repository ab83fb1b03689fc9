"""Reads and writes a project's folder through OpenCorvus's file routes."""

from __future__ import annotations

import posixpath
import uuid
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from ...errors import APIStatusError, ConflictError, InternalServerError, NotFoundError
from ..remote_folder import EditableFolder, Found
from ..server_files import MAX_UPLOAD, RUNTIME_FOLDER
from .release_lines import is_refused_path
from .scripts import run_script

if TYPE_CHECKING:
    from ..._runtime import Runtime


def _escaped(path: str) -> str:
    """Escape a path. The server refuses a blank one, and passes one with a leading dash to git as an option."""
    return f"./{path}" if path.startswith("-") or path.isspace() else path


class OpenCorvusFolder(EditableFolder):
    """A project folder on OpenCorvus. After each of its own writes, it updates the listings that it has read."""

    unlisted = (".git", ".DS_Store")

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._file = runtime.api.file
        self._formatter = runtime.api.formatter
        # These paths were read as text. The values are their revisions, which OpenCorvus gives from 0.1 on.
        self._texts: dict[str, str | None] = {}

    async def _list(self, folder: str) -> dict[str, str]:
        prefix = f"{folder}/" if folder else ""
        return {prefix + node.name: node.type for node in await self._file.list(path=folder)}

    async def run_script(self, purpose: str, script: str, files: Mapping[str, bytes]) -> bytes:
        return await run_script(self.runtime, purpose, script, files)

    def refuses_file(self, error: APIStatusError) -> bool:
        return error.status_code == 413 or is_refused_path(error)

    def was_read_as_text(self, path: str) -> bool:
        return path in self._texts

    async def content(self, path: str) -> bytes | Found:
        try:
            file = await self._file.read(path=_escaped(path))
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
        self._texts[path] = file.revision or None
        if "\ufffd" in file.content:
            self.garbled.add(path)
        return file.content.encode()

    async def make_folder(self, folder: str) -> bool:
        try:
            await self._file.create(path=_escaped(folder), type="directory")
        except ConflictError:
            self.forget_listings()
            return False
        (await self._entries(posixpath.dirname(folder)))[folder] = "directory"
        self._listings[folder] = {}
        return True

    async def create(self, contents: Mapping[str, bytes]) -> None:
        first = next(iter(contents))
        if len(contents[first]) > MAX_UPLOAD:
            await self._file.create(path=_escaped(first), type="file", content=contents[first].decode())
        else:
            files = [
                {"name": path.rpartition("/")[2], "contentBase64": b64encode(content).decode()}
                for path, content in contents.items()
            ]
            await self._file.upload(target_dir=posixpath.dirname(first), files=files)
        (await self._entries(posixpath.dirname(first))).update(dict.fromkeys(contents, "file"))

    async def write_text(self, path: str, text: str) -> bool:
        try:
            await self._file.write(path=_escaped(path), content=text, expected_revision=self._texts[path])
        except ConflictError:
            return False
        return True

    async def make_marker(self) -> str:
        path = f"{RUNTIME_FOLDER}/synced-{uuid.uuid4()}"
        try:
            await self._file.create(path=path, type="file")
        except APIStatusError:  # Without a marker, a pull downloads every file that the local folder lacks.
            return ""
        return path

    async def formatted(self, paths: Iterable[str]) -> set[str]:
        formatters = await self._formatter.status()
        extensions = {extension for each in formatters if each.enabled for extension in each.extensions}
        return {path for path in paths if posixpath.splitext(path)[1] in extensions}

    async def move(self, path: str, to: str) -> None:
        await self._file.move(path=_escaped(path), new_path=_escaped(to))

    async def delete(self, path: str) -> None:
        with suppress(NotFoundError):
            await self._file.delete(path=_escaped(path))
        (await self._entries(posixpath.dirname(path))).pop(path, None)

    async def delete_if_empty(self, folder: str) -> bool:
        # The folder is listed again first, because the server would delete its contents too.
        if await self.kind(folder) != "directory":
            return True
        self._listings.pop(folder, None)
        if await self._entries(folder):
            return False
        for name in self.unlisted:
            if await self.content(f"{folder}/{name}") is not Found.NOTHING:
                return False
        await self.delete(folder)
        return True
