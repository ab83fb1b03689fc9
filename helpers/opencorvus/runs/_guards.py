"""Carries `hide` and the need for a hook from a client to its threads, and from a thread to its runs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._policy.policy import hide_lists
from .._values.thread_settings import HOOKS, ThreadGuards
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._permissions.decision import Permissions
    from ._thread_state import ThreadState


def guards_in(permissions: Permissions) -> ThreadGuards:
    """The guards that a thread with these permissions keeps."""
    hooks = tuple(sorted(name for name in HOOKS if getattr(permissions, name)))
    return ThreadGuards(tuple(hide_lists(permissions.policy)), hooks)


async def store_hidden(thread: ThreadState, permissions: Permissions) -> None:
    """Have a thread keep the `hide` lists of one of its runs."""
    settings = thread.settings.with_guards(ThreadGuards(guards_in(permissions).hide))
    if settings != thread.settings:
        await thread.backend.store_guards(await thread.backend.read_thread(thread.id), settings.guards)
        thread.settings = thread.settings.with_guards(settings.guards)


def waived_hooks(options: Mapping[str, Any]) -> frozenset[str]:
    """The hooks that a call passes as None, which says that it means to go without them."""
    return frozenset(name for name in HOOKS if name in options and options[name] is None)


def check_hooks(thread_id: str, guards: ThreadGuards, permissions: Permissions, waived: frozenset[str]) -> None:
    """Raise if a run lacks a hook that its thread was given."""
    for name in guards.hooks:
        if name not in waived and getattr(permissions, name) is None:
            raise UnsupportedError(
                f"cannot run thread {thread_id}: it was given the hook {name}, and this run has none. Pass {name}= to "
                f"threads.resume() or to the run, or pass {name}=None to go without it"
            )
