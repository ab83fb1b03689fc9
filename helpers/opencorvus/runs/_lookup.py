"""Starting and finding threads, for both clients."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .._backends import dialect_of
from .._backends.asking import Subject
from .._backends.message_api import routes
from .._permissions.asking import check_early
from .._permissions.decision import Decider
from .._values.thread_settings import ThreadSettings, stored_settings
from .._values.wire import Json
from ..errors import ThreadNotFoundError, UnsupportedError
from ..tools._host.thread_tools import ThreadTools
from ._handlers import check_options
from ._options import ThreadOptions
from ._thread_state import ThreadSession, check_mode, thread_errors

if TYPE_CHECKING:
    from .._runtime import Runtime


async def start(runtime: Runtime, key: str | None, title: str | None, options: Mapping[str, Any]) -> ThreadSession:
    check_options(options, ThreadOptions)
    toolbox = ThreadTools(runtime, options.get("tools") or ())
    dialect, settings = await dialect_of(runtime), ThreadSettings(key).updated(options)
    await check_mode(runtime, settings.mode)
    await _check_allowed(runtime, set(settings.allowed_tools or ()) - {tool.name for tool in toolbox.tools})
    await check_early(runtime, dialect, Decider.of(runtime, options), Subject(settings.mode))
    allowed = settings.allowed_tools
    body = dialect.session_body(None if allowed is None else [*allowed, *await dialect.required_tools(runtime)])
    body["permission"] += toolbox.rules()
    # With no title, a server asks the model for one: OpenCorvus then hangs.
    body |= {"title": title or settings.key or "Thread", "metadata": settings.metadata()}
    session = await routes.create_session(runtime, json=body)
    await toolbox.bind(session["id"])
    thread = ThreadSession(runtime, dialect, session, toolbox, options)
    thread.knows_mode = thread.is_new = True
    return thread


async def resume(runtime: Runtime, thread_id: str, options: Mapping[str, Any]) -> ThreadSession:
    check_options(options, ThreadOptions)
    if not re.fullmatch(r"ses_[\w.-]*[A-Za-z0-9]", thread_id, re.ASCII):  # the servers would give a 400 or a 500
        raise ThreadNotFoundError(
            f"{thread_id!r} is not a thread's id; to use a name, see get_or_create", status_code=404
        )
    with thread_errors(thread_id):
        session = await routes.session(runtime, thread_id)
    thread = await _take_up(runtime, session, options, {})
    if thread.settings.allowed_tools != ThreadSettings.of(session).allowed_tools:
        raise UnsupportedError(f"allowed_tools is fixed when a thread starts, and thread {thread_id} has others")
    await check_mode(runtime, options.get("mode"))
    await thread.recall_mode()
    await check_early(thread.runtime, thread.dialect, thread.decider, thread.subject())
    return thread


async def get_or_create(runtime: Runtime, key: str, title: str | None, options: Mapping[str, Any]) -> ThreadSession:
    if not (isinstance(key, str) and key):
        raise ValueError(f"a thread's key is a string that is not empty, not {key!r}")
    check_options(options, ThreadOptions)
    options = {**options, "tools": ThreadTools(runtime, options.get("tools") or ()).tools}  # an iterator would run dry
    if (found := await _oldest_with(runtime, key)) is None:
        thread = await start(await (await dialect_of(runtime)).home_of_keys(runtime), key, title, options)
        # Processes that race each create one. All of them then settle on the oldest.
        if (found := await _oldest_with(runtime, key)) in (thread.id, None):
            return thread
        await routes.delete_session(runtime, thread.id)
    assert found is not None
    return await resume(runtime, found, options)


async def threads(runtime: Runtime, *, archived: bool) -> list[ThreadSession]:
    dialect = await dialect_of(runtime)
    sessions = {session["id"]: session for session in await dialect.sessions(runtime)}
    found = []
    for session in sessions.values():
        if not dialect.is_sub_agent(session) and (archived or not session["time"].get("archived")):
            with suppress(UnsupportedError):  # a newer SDK made it
                found.append(await _take_up(runtime, session, {}, sessions))
    return found


async def unknown_tools(runtime: Runtime, names: set[str]) -> tuple[list[str], str]:
    """The names that no tool of the server has, and a clause that says which it has."""
    built_in = await routes.tool_ids(runtime) if names else ()
    unknown = sorted(names.difference(built_in))
    for server in await routes.mcp_status(runtime) if unknown else ():
        prefix = re.sub(r"[^\w-]", "_", server, flags=re.ASCII)
        unknown = [name for name in unknown if not re.fullmatch(rf"{prefix}_[\w-]+", name)]
    return unknown, f"it has {', '.join(sorted(built_in))}, and those of its MCP servers as <server>_<tool>"


async def _check_allowed(runtime: Runtime, names: set[str]) -> None:
    """A misspelt name would allow nothing, and a pattern would take approval rules away from the tools it covers."""
    unknown, known = await unknown_tools(runtime, names)
    if unknown:
        raise UnsupportedError(f"this server has no tool {unknown[0]!r} for allowed_tools; {known}")


async def _oldest_with(runtime: Runtime, key: str) -> str | None:
    sessions = await (await dialect_of(runtime)).sessions(runtime)
    found = [(each["time"]["created"], each["id"]) for each in sessions if stored_settings(each).get("key") == key]
    # Ids descend with time, so within one millisecond the greatest is the oldest.
    return max(found, key=lambda pair: (-pair[0], pair[1]))[1] if found else None


async def _at_home(runtime: Runtime, directory: str) -> Runtime:
    """A worktree, a subfolder or a link finds a thread too, but its events and requests show only in its own folder."""
    own = runtime.directory or ""
    if runtime.settings.is_loopback and os.path.isdir(own):
        elsewhere = os.path.isdir(directory) and os.path.normpath(own) != directory
    else:
        elsewhere = own != directory
    return runtime.with_options(directory=directory) if elsewhere else runtime


async def _take_up(
    runtime: Runtime, session: Json, options: Mapping[str, Any], known: Mapping[str, Json]
) -> ThreadSession:
    runtime = await _at_home(runtime, session["directory"])
    toolbox = ThreadTools(runtime, options.get("tools") or ())
    await toolbox.bind(session["id"])
    thread = ThreadSession(runtime, await dialect_of(runtime), session, toolbox, options)
    thread.settings = (await thread.dialect.settings_of(runtime, session, known)).updated(options)
    return thread
