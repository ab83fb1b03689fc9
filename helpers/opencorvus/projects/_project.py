"""Opens a project on the server, searches its files, and releases it."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING, Literal

from .._backends import backend_of
from .._backends.server_files import in_server_folder
from ..errors import APIStatusError, BadRequestError, InternalServerError, TurnInProgressError, UnsupportedError
from ._results import SearchHit, SearchResult

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ..types import Project

_NAME_LIMIT = 200


async def open_project(runtime: Runtime, directory: str | os.PathLike[str]) -> Project:
    runtime = runtime.with_options(directory=directory)
    path = str(runtime.directory)
    if runtime.started_by_sdk:
        await runtime.io.offload(lambda: os.makedirs(path, exist_ok=True))
    else:
        await (await backend_of(runtime)).check_directory()
    try:
        return await (await backend_of(runtime)).current_project()
    except BadRequestError as error:
        if error.name != "ProjectDirectoryIntegrityError" or error.body["data"].get("reason") != "missing":
            raise
    # No route creates a directory outside a project, so make a scratch project and move it there.
    target = PurePosixPath(path) if path.startswith("/") else PureWindowsPath(path)
    scratch = (await runtime.api.global_.projects.anonymous()).directory
    try:
        moved = await runtime.api.project.current.promote_anonymous(
            directory=scratch, destination_parent=str(target.parent), name=target.name
        )
    except APIStatusError as error:
        with suppress(APIStatusError):
            await runtime.api.project.current.delete(directory=scratch, surface="api", reason="Not needed after all")
        if not isinstance(error.body, dict) or error.body.get("data", {}).get("reason") != "destination_exists":
            raise
        return await runtime.api.project.current()  # Another client created the directory first.
    return moved.project


async def release(runtime: Runtime, directory: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    runtime = runtime if directory is None else runtime.with_options(directory=directory)
    backend = await backend_of(runtime)
    statuses = {} if force else await backend.statuses()
    busy = {id for id, status in statuses.items() if status.is_busy}  # Some of these may be in other projects.
    if busy and (busy := busy & {thread.id for thread in await backend.list_threads()}):
        raise TurnInProgressError(
            f"the project cannot be released while thread {min(busy)} runs a turn. Wait for that turn, or abort it"
        )
    await runtime.leave_project()
    await backend.release_project()


async def search(runtime: Runtime, query: str, kind: Literal["text", "files"], regex: bool) -> SearchResult:
    if not query:
        raise ValueError("cannot search: the query is empty")
    if kind == "text":
        return await _search_text(runtime, query, regex)
    if kind != "files":
        raise ValueError(f"kind must be 'text' or 'files', not {kind!r}")
    if regex:
        raise UnsupportedError("cannot search file names by regular expression: the server only matches them loosely")
    paths = await (await backend_of(runtime)).find_files(query, _NAME_LIMIT)
    return _result([SearchHit(path) for path in paths], len(paths) >= _NAME_LIMIT)


async def _search_text(runtime: Runtime, query: str, regex: bool) -> SearchResult:
    if "\n" in query or "\0" in query:
        raise ValueError("cannot search for a newline or a NUL: the server searches line by line")
    # re.escape also escapes white space, which older versions of ripgrep refuse.
    pattern = query if regex else re.sub(r"[\\.+*?()|\[\]{}^$]", r"\\\g<0>", query)
    try:
        lines, was_cut = await (await backend_of(runtime)).find_text(pattern)
    except InternalServerError as error:
        if regex:
            error.add_note(f"The server also gives this error if {query!r} is not a valid ripgrep pattern.")
        raise
    hits = [SearchHit(path.removeprefix("./"), number, text.rstrip("\r\n")) for path, number, text in lines]
    return _result(sorted(hits, key=lambda hit: hit.path), was_cut)


def _result(hits: list[SearchHit], truncated: bool) -> SearchResult:
    return SearchResult([hit for hit in hits if not in_server_folder(hit.path)], truncated)
