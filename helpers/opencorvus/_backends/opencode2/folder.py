"""A project's folder on OpenCode 2.

The server's one route that writes follows links, which its listings leave out, so it could write outside the project.
It is therefore used only to fill a new work folder, and scripts make every change to the project.
"""

from __future__ import annotations

import shlex
import uuid
from collections.abc import Mapping
from contextlib import suppress

from opencorvus_api.runtime import Call

from ...errors import APIStatusError, InternalServerError, NotFoundError, OpenCorvusError
from ..interface import missing_folder
from ..remote_folder import SCRIPT_SECONDS, SCRIPT_START, Found, RemoteFolder, ScriptError
from ..server_files import MAX_UPLOAD, RUNTIME_FOLDER, SERVER_FOLDER
from . import routes
from .shell import run_command

# This makes the SDK's folder, which has git ignore all of it.
_PREPARE = f"""
set -eC
for path in {SERVER_FOLDER} {RUNTIME_FOLDER} {RUNTIME_FOLDER}/.gitignore; do
    [ ! -L $path ] || {{ echo "$path is a link, which could lead out of the project"; exit 1; }}
done
mkdir -p {RUNTIME_FOLDER}
[ -s {RUNTIME_FOLDER}/.gitignore ] || echo '*' >|{RUNTIME_FOLDER}/.gitignore
"""
_FRAME = SCRIPT_START + '[ $? = 0 ] || { tail -c 500 "$work/errors"; exit 1; }\n'


class OpenCode2Folder(RemoteFolder):
    async def _list(self, folder: str) -> dict[str, str]:
        try:
            entries = await routes.files(self.runtime, path=f"./{folder}")
        except NotFoundError as error:
            self._raise_if_no_project(error)
            return {}
        return {entry["path"].removesuffix("/"): entry["type"] for entry in entries}

    async def content(self, path: str) -> bytes | Found:
        try:
            return await self._download(path)
        except NotFoundError as error:
            self._raise_if_no_project(error)
            return Found.NOTHING
        except InternalServerError:  # The server gives this error for a path that leads through a file.
            return Found.UNREADABLE

    def _raise_if_no_project(self, error: NotFoundError) -> None:
        if error.name != "FileNotFoundError":
            raise missing_folder(self.runtime.directory) from error

    async def make_marker(self) -> str:
        path = f"{RUNTIME_FOLDER}/synced-{uuid.uuid4()}"
        await self._run("sync", f"{_PREPARE}: >{path}")
        return path

    async def run_script(self, purpose: str, script: str, files: Mapping[str, bytes]) -> bytes:
        work = f"{RUNTIME_FOLDER}/sdk-{uuid.uuid4()}"
        await self._run(purpose, f"{_PREPARE}mkdir -m 700 {work}")
        try:
            await self._upload(f"{work}/run", _FRAME.replace("SCRIPT", script.strip()).encode())
            for name, content in files.items():
                for number, start in enumerate(range(0, len(content) or 1, MAX_UPLOAD)):
                    await self._upload(f"{work}/{name}.{number:05}", content[start : start + MAX_UPLOAD])
            await self._run(purpose, f"sh {work}/run")
            return await self._download(f"{work}/out")
        finally:
            with suppress(OpenCorvusError):
                await self.runtime.io.shield(self._run(purpose, f"rm -rf {work}"))

    async def _run(self, purpose: str, lines: str) -> None:
        try:
            # The server starts the user's own shell, which may have another syntax.
            outcome = await run_command(self.runtime, f"sh -c {shlex.quote(lines)}", SCRIPT_SECONDS)
        except APIStatusError as error:
            if error.name == "LocationNotFoundError":
                raise missing_folder(self.runtime.directory) from error
            if error.status_code == 401:
                raise
            raise ScriptError(f"{purpose} needs a command on the server, which did not run it: {error}") from error
        if outcome.exit_code != 0:
            reason = outcome.output.strip()[-500:] or outcome.status
            raise ScriptError(f"{purpose} needs a command on the server, which failed: {reason}")

    async def _download(self, path: str) -> bytes:
        reply = await self.runtime.connection.succeed(routes.read_file.call(path), for_helper=True, limited=True)
        return reply.content

    async def _upload(self, path: str, content: bytes) -> None:
        headers = {"Content-Type": "application/octet-stream"}
        call = Call(routes.write_file.operation, query={"path": path}, headers=headers, content=content)
        await self.runtime.connection.fetch_json(call)
