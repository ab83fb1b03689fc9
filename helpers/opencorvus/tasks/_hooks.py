"""Keeps a task's hooks in force while this process watches it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from .._backends import backend_of
from .._core.retry import is_transient
from .._core.waiting import warn_caller
from .._permissions.decision import Permissions
from .._permissions.hook_files import request_name
from .._permissions.hooks import Hooks
from .._values.approvals import ApprovalWarning, Denial
from ..errors import UnsupportedError
from ..runs._commands import require_no_editable_install, with_project_variables

if TYPE_CHECKING:
    from .._runtime import Runtime


async def checked_hooks(runtime: Runtime, options: Mapping[str, Any], request_id: str | None = None) -> Hooks:
    """Return the hooks of a call's options, or raise if the server cannot run them.

    The commands of the task with `request_id` get this caller's environment.
    """
    backend, permissions = await backend_of(runtime), Permissions.of(runtime, options)
    hooks = Hooks(
        runtime,
        permissions,
        warn=lambda text: warn_caller(ApprovalWarning(text)),
        on_denied=lambda denial: None,
        project=runtime.directory,
        guards_secrets=False,  # A task waits for approval before it reads, and by then its watch has registered.
    )
    await hooks.check()
    if hooks.is_confined:
        raise UnsupportedError(
            "cannot run a task on a confined server, because the SDK cannot confine the tools that tasks use. "
            "Use a thread instead"
        )
    if hooks.has_plugin:  # The server loads its plugins only when it opens a project.
        await backend.statuses()
    env = with_project_variables(runtime, {})
    await hooks.prove(request_name(request_id) if request_id and (runtime.shares_server or env) else None, env)
    if not hooks.has_plugin:
        await hooks.guard_without_plugin(None, runtime.directory)
        await require_no_editable_install(runtime, Permissions.of(runtime, options))
    return hooks


@contextmanager
def while_creating(hooks: Hooks, request_id: str) -> Iterator[None]:
    """Cover a task from its first call, which may come before the server has said which task it is."""
    ended = True
    try:
        hooks.open(request_name(request_id))
        yield
    except BaseException as error:
        ended = isinstance(error, Exception) and not is_transient(error)  # Otherwise the task may exist.
        raise
    finally:
        hooks.close(ended=ended)


class TaskHooks:
    """The hooks of a watch. Unlike a run's, they can be replaced while the work goes on."""

    def __init__(
        self, runtime: Runtime, task_id: str, warn: Callable[[str], object], on_denied: Callable[[Denial], object]
    ):
        self._current: Hooks | None = None
        self._task_id = task_id
        self._warn = warn
        self._on_denied = on_denied
        self._permissions: Permissions | None = None
        self._lock = runtime.io.lock()

    async def use(self, runtime: Runtime, permissions: Permissions, *, reopening: bool = False) -> Hooks:
        """Put these hooks in force, with no gap after the earlier ones. `reopening` lifts those of absent clients."""
        async with self._lock:
            if permissions == self._permissions and self._current and not self._current.closed and not reopening:
                return self._current
            hooks = Hooks(runtime, permissions, warn=self._warn, on_denied=self._on_denied, project=runtime.directory)
            await hooks.check()
            if hooks.has_plugin and (task := await runtime.api.task.get(self._task_id)).session_id:
                await hooks.prove(task.session_id, with_project_variables(runtime, {}), replaces=reopening)
                hooks.open(task.session_id, attaching=not reopening)
                if task.request_id:
                    hooks.replace_absent(request_name(task.request_id), attaching=not reopening)
            self.close(ended=True)
            self._current, self._permissions = hooks, permissions
            return hooks

    def close(self, *, ended: bool) -> None:
        if self._current:
            self._current.close(ended=ended)
