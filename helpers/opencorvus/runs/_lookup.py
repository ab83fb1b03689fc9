"""Starts and finds threads, for both clients."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from .._backends import backend_of
from .._backends.asking import Subject
from .._permissions.asking import check_early
from .._permissions.decision import Permissions
from .._values.thread_settings import ThreadSettings
from ..errors import ThreadNotFoundError, UnsupportedError
from ..tools._host.thread_tools import ThreadTools
from ._guards import guards_in, waived_hooks
from ._options import ThreadOptions, check_options
from ._thread_state import ThreadState, check_mode, thread_errors

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.values import StoredThread
    from .._runtime import Runtime


async def start(runtime: Runtime, key: str | None, title: str | None, options: Mapping[str, Any]) -> ThreadState:
    check_options("threads.start", options, ThreadOptions)
    tools, permissions = ThreadTools(runtime, options.get("tools") or ()), Permissions.of(runtime, options)
    backend, settings = await backend_of(runtime), ThreadSettings(key, guards=guards_in(permissions)).updated(options)
    await check_mode(backend, settings.mode)
    await _check_allowed(backend, set(settings.allowed_tools or ()) - {tool.name for tool in tools.tools})
    await check_early(backend, permissions, Subject(settings.mode))
    # With no title, a server asks the model for one, and OpenCorvus then hangs.
    stored = await backend.create_thread(title or settings.key or "Thread", settings, await tools.reserve_slot())
    await tools.bind(stored.id, stored.tool_slot)
    return ThreadState(
        backend,
        stored,
        settings,
        tools,
        permissions,
        knows_mode=True,
        is_new=True,
        env=options.get("env"),
        stall_timeout=options.get("stall_timeout"),
    )


async def resume(runtime: Runtime, thread_id: str, options: Mapping[str, Any]) -> ThreadState:
    check_options("threads.resume", options, ThreadOptions)
    if not re.fullmatch(r"ses_[\w.-]*[A-Za-z0-9]", thread_id, re.ASCII):  # The servers would give a 400 or a 500.
        raise ThreadNotFoundError(
            f"{thread_id!r} is not a thread's id; to use a name, see get_or_create", status_code=404
        )
    backend = await backend_of(runtime)
    with thread_errors(thread_id):
        stored = await backend.read_thread(thread_id)
    thread = await _open(backend, stored, options, {})
    if thread.settings.allowed_tools != ThreadSettings.from_metadata(stored.id, stored.metadata).allowed_tools:
        raise UnsupportedError(f"allowed_tools is fixed when a thread starts, and thread {thread_id} has others")
    await check_mode(backend, options.get("mode"))
    await thread.recall_mode()
    await check_early(thread.backend, thread.permissions, thread.subject())
    if guards_in(thread.permissions):
        await thread.backend.store_guards(stored, thread.settings.guards)
    return thread


async def get_or_create(runtime: Runtime, key: str, title: str | None, options: Mapping[str, Any]) -> ThreadState:
    if not (isinstance(key, str) and key):
        raise ValueError(f"a thread's key is a string that is not empty, not {key!r}")
    check_options("threads.get_or_create", options, ThreadOptions)
    # The tools may be given as an iterator, which can be read only once.
    options = {**options, "tools": ThreadTools(runtime, options.get("tools") or ()).tools}
    backend = await backend_of(runtime)
    if (found := await backend.find_thread(key)) is None:
        thread = await start((await backend.for_keyed_threads()).runtime, key, title, options)
        # Processes that race each create a thread. All of them then settle on the oldest.
        if (found := await backend.find_thread(key)) is None or found == thread.id:
            return thread
        await backend.delete_thread(thread.id)
    return await resume(runtime, found, options)


async def threads(runtime: Runtime, *, archived: bool) -> list[ThreadState]:
    backend = await backend_of(runtime)
    known = {stored.id: stored for stored in await backend.list_threads()}
    found = []
    for stored in known.values():
        if not stored.is_sub_agent and (archived or not stored.archived):
            with suppress(UnsupportedError):  # A newer SDK made the thread.
                found.append(await _open(backend, stored, {}, known))
    return found


async def unknown_tools(backend: Backend, names: set[str]) -> tuple[list[str], str]:
    """The names that no tool of the server has, and a clause that says which tools it has."""
    unknown, built_in = await backend.unknown_tools(names) if names else ([], [])
    return unknown, f"it has {', '.join(built_in)}, and those of its MCP servers as <server>_<tool>"


async def _check_allowed(backend: Backend, names: set[str]) -> None:
    """A misspelt name would allow nothing, and a pattern would take approval rules away from the tools it covers."""
    unknown, known = await unknown_tools(backend, names)
    if unknown:
        raise UnsupportedError(f"this server has no tool {unknown[0]!r} for allowed_tools; {known}")


def _in_folder(backend: Backend, directory: str) -> Backend:
    """The backend for a thread's own folder, which is the only one that shows its events and requests.

    A client in a worktree, a subfolder or a linked folder finds the thread too.
    """
    runtime, own = backend.runtime, backend.runtime.directory or ""
    if runtime.settings.is_loopback and os.path.isdir(own):
        elsewhere = os.path.isdir(directory) and os.path.normpath(own) != directory
    else:
        elsewhere = own != directory
    return backend.on(runtime.with_options(directory=directory)) if elsewhere else backend


async def _open(
    backend: Backend, stored: StoredThread, options: Mapping[str, Any], known: Mapping[str, StoredThread]
) -> ThreadState:
    backend = _in_folder(backend, stored.directory)
    tools, permissions = (
        ThreadTools(backend.runtime, options.get("tools") or ()),
        Permissions.of(backend.runtime, options),
    )
    await tools.bind(stored.id, stored.tool_slot)
    settings = (await backend.settings_of(stored, known)).updated(options).with_guards(guards_in(permissions))
    knows_mode = options.get("mode") is not None
    return ThreadState(
        backend,
        stored,
        settings,
        tools,
        permissions,
        knows_mode=knows_mode,
        waived=waived_hooks(options),
        env=options.get("env"),
        stall_timeout=options.get("stall_timeout"),
    )
