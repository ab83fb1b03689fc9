"""Runs one of the SDK's own shell scripts in the project, for what the server has no route for.

A script is constant text. What it works on reaches it in files, so no name is ever part of a shell line.
"""

from __future__ import annotations

import re
import time
import uuid
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._values.wire import Json
from ...errors import APIStatusError, OpenCorvusError, RequestTimeoutError
from ..message_api import routes
from ..remote_folder import SCRIPT_SECONDS, SCRIPT_START, ScriptError
from ..server_files import MAX_UPLOAD, RUNTIME_FOLDER
from .backend import OpenCorvusBackend

if TYPE_CHECKING:
    from ..._runtime import Runtime

_TITLE = "File transfer of the Python SDK"
_NO_MODEL = {"providerID": "none", "modelID": "none"}
_WRAPPER = (
    SCRIPT_START
    + r"""if [ $? = 0 ] && split -a 4 -b 16000000 "$work/out" "$work/out."; then
    count=0
    for part in "$work"/out.*; do [ -f "$part" ] && mv "$part" "$work/$count.png" && count=$((count + 1)); done
    echo "parts=$count"
else
    tail -c 500 "$work/errors"
fi
count=0
while [ -e "$work/hold" ] && [ $((count += 1)) -lt 500 ]; do sleep 0.02; done
"""
)


async def run_script(runtime: Runtime, purpose: str, script: str, files: Mapping[str, bytes] = {}) -> bytes:
    """Return what `script` prints. See `RemoteFolder.run_script`."""
    work = f"{RUNTIME_FOLDER}/sdk-{uuid.uuid4()}"
    parts = {"run": _WRAPPER.replace("SCRIPT", script.strip()).encode(), "hold": b""}
    for name, content in files.items():
        starts = range(0, len(content) or 1, MAX_UPLOAD)
        parts |= {f"{name}.{number:05}": content[at : at + MAX_UPLOAD] for number, at in enumerate(starts)}
    try:
        await runtime.api.file.create(path=work, type="directory")
        await _upload(runtime, work, parts)
        output = await _shell(runtime, work)
        if not (count := re.search(r"(?m)^parts=(\d+)", output)):
            raise ScriptError(f"{purpose} needs a command on the server, which failed: {output.strip()[-500:]}")
        # Only an image is read back byte for byte.
        images = [await runtime.api.file.read(path=f"{work}/{number}.png") for number in range(int(count[1]))]
        return b"".join(b64decode(image.content) for image in images)
    except APIStatusError as error:
        raise ScriptError(f"{purpose} needs a command on the server, which did not run it: {error}") from error
    finally:
        with suppress(OpenCorvusError):
            await runtime.io.shield(runtime.api.file.delete(path=work))


async def _upload(runtime: Runtime, work: str, parts: Mapping[str, bytes]) -> None:
    requests: list[list[Json]] = [[]]
    size = 0
    for name, content in parts.items():
        if (size := size + len(content)) > 3 * MAX_UPLOAD:
            requests.append([])
            size = len(content)
        requests[-1].append({"name": name, "contentBase64": b64encode(content).decode()})
    for files in requests:
        await runtime.api.file.upload(target_dir=work, files=files)


class _BackgroundRequest:
    """A request that is sent in the background. `outcome` is its reply or its error."""

    def __init__(self, runtime: Runtime, request: Awaitable[Json]) -> None:
        self.ended = runtime.io.signal()
        self.outcome: Json | Exception = RequestTimeoutError(f"a command on the server took over {SCRIPT_SECONDS:g} s")
        runtime.io.spawn(self._make(request), "opencorvus-script")

    async def _make(self, request: Awaitable[Json]) -> None:
        try:
            self.outcome = await request
        except Exception as error:
            self.outcome = error
        self.ended.set()


async def _shell(runtime: Runtime, work: str) -> str:
    # A session of this kind is not listed as a thread.
    session = await routes.create_session(runtime, json={"kind": "system", "title": _TITLE})
    id, deadline = session["id"], time.monotonic() + SCRIPT_SECONDS
    body = {"agent": "coding", "model": _NO_MODEL, "command": f"sh {work}/run"}
    body["messageID"] = OpenCorvusBackend(runtime).prompt_id(session["time"]["created"] / 1000)[:15] + id[-9:]
    try:
        with suppress(APIStatusError):
            long_ago = session["time"]["created"] - 2000 * SCRIPT_SECONDS
            earlier = [each for each in await routes.sessions(runtime, search=_TITLE) if each["kind"] == "system"]
            await _remove_sessions(runtime, [each for each in earlier if each["time"]["updated"] < long_ago])
        shell = _BackgroundRequest(runtime, routes.shell(runtime, id, json=body))
        while not await shell.ended.wait(0.03) and time.monotonic() < deadline:
            if await routes.messages(runtime, id):
                # Defect: up to 0.0.52 a command keeps its session busy for good, so that neither it nor the project
                # can be disposed of, unless other work waits behind it. This summary waits, and then fails because
                # it has no model. The script does not end before `hold` has gone.
                summary = _BackgroundRequest(runtime, routes.summarize(runtime, id, json=_NO_MODEL))
                await summary.ended.wait(0.15)
                await runtime.api.file.delete(path=f"{work}/hold")
                if await shell.ended.wait(SCRIPT_SECONDS):
                    await summary.ended.wait(10)
                break
        if isinstance(shell.outcome, Exception):
            raise shell.outcome
        return str(shell.outcome["parts"][0]["state"].get("output", ""))
    finally:
        with suppress(OpenCorvusError):
            await runtime.io.shield(_remove_sessions(runtime, [session]))


async def _remove_sessions(runtime: Runtime, sessions: list[Json]) -> None:
    # Defect: the server queues a command for the project's memory, and that queue sticks if the session goes first.
    # So a session may have to stay until a later command.
    if sessions and not (await runtime.api.experimental.project_memory.get()).pending_count:
        for session in sessions:
            await routes.delete_session(runtime, session["id"])
