"""The options of tasks, and their checks."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from ..errors import UnsupportedError
from ..runs.budget import Budget
from ..runs.options import Handlers, check_options

if TYPE_CHECKING:
    from ..transport.core import Core

Pillar = Literal["code", "work"]
Status = Literal["active", "completed", "failed", "cancelled"]

IDLE_TIMEOUT = 600.0


class AttachOptions(Handlers, total=False):
    """What this client brings to a task. Each holds until another is given, and comes before the client's default."""

    budget: Budget | None


class FollowupOptions(AttachOptions, total=False):
    """Options of a message to a task.

    Attributes:
        model: As `provider/model`, for the orchestrator and its workers from here on.
        allow_dirty: Let the server commit the project's uncommitted changes.
    """

    model: str | None
    allow_dirty: bool


class TaskOptions(FollowupOptions, total=False):
    """Options of a new task.

    Attributes:
        squad: The id of the Expert Squad that does the work. The default is the project's active one.
        request_id: Your own key for the task. If the project has a task with this key, you get that one.
        metadata: JSON to store with the task.
    """

    squad: str | None
    title: str | None
    priority: Literal["critical", "high", "normal", "low"] | None
    request_id: str | None
    metadata: Mapping[str, Any] | None


def check(options: Mapping[str, Any], kind: type) -> None:
    check_options(options, kind)
    if not isinstance(options.get("budget"), Budget | None):
        raise TypeError(f"budget is a Budget, such as Budget(usd=5), not {options['budget']!r}")
    if not isinstance(options.get("allow_dirty", False), bool):
        raise TypeError(f"allow_dirty is True or False, not {options['allow_dirty']!r}")
    for name in ("squad", "title", "request_id"):
        if options.get(name) is not None:
            check_text(name, options[name])


def check_text(name: str, text: object) -> None:
    if not isinstance(text, str):
        raise TypeError(f"{name} must be a string, not {type(text).__name__}")
    if not text.strip():
        raise ValueError(f"{name} is empty")


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ValueError(f"{name} is one of {', '.join(map(repr, choices))}, not {value!r}")


async def require_tasks(core: Core) -> None:
    if await core.kind() != "opencorvus":
        raise UnsupportedError("OpenCode has no tasks: use client.threads, or an OpenCorvus server")
