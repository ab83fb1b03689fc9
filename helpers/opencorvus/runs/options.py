"""The options of threads and runs, and their checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypedDict

from attrs import asdict, evolve, frozen

from ..errors import UnsupportedError
from .attachments import AttachmentLike
from .budget import Budget
from .requests import ApprovalHandler, Json, QuestionHandler

METADATA_KEY = "opencorvus_sdk"
_FORMAT_VERSION = 1


class Handlers(TypedDict, total=False):
    """A run's handler comes before its thread's, and that before the client's."""

    on_approval: ApprovalHandler | None
    on_question: QuestionHandler | None


class ThreadOptions(Handlers, total=False):
    """Options of a thread.

    Attributes:
        model: As `provider/model`. The default is the server's.
        mode: The server's agent, such as `plan`.
        instructions: Replaces the system prompt.
        allowed_tools: The only tools of the server that the model sees. It is fixed when the thread starts.
        tools: Python functions that the model may call without approval.
    """

    model: str | None
    mode: str | None
    instructions: str | None
    allowed_tools: Sequence[str] | None
    tools: Iterable[Callable[..., Any]]


class WatchOptions(Handlers, total=False):
    """Options that hold for an attached run too.

    Attributes:
        max_steps: The most model calls, those of sub-agents included.
        timeout: Seconds from the call until the turn is aborted, time in the queue included.
    """

    max_steps: int | None
    timeout: float | None
    budget: Budget | None


class RunOptions(WatchOptions, total=False):
    """Options of a run.

    Attributes:
        variant: The model's thinking effort, such as `high`.
        fallback_models: Models to go on with, in order, when a provider is down or refuses the region.
        attachments: Paths, bytes, or pairs of a name and bytes.
        enqueue_if_busy: Wait for the thread's running turn, where the default is `TurnInProgressError`.
    """

    model: str | None
    variant: str | None
    fallback_models: Sequence[str]
    attachments: Iterable[AttachmentLike]
    enqueue_if_busy: bool


def check_options(options: Mapping[str, Any], kind: type) -> None:
    """Refuse what the type checker would, and values that cannot work."""
    if unknown := sorted(options.keys() - kind.__annotations__.keys()):
        raise TypeError(f"unknown option {unknown[0]!r}; the options are {', '.join(sorted(kind.__annotations__))}")
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() & {"allowed_tools", "fallback_models"}:
        if isinstance(given[name], str) or not isinstance(given[name], Sequence | set | frozenset):
            raise TypeError(f"{name} is a list of names, not {given[name]!r}")
    for name in given.keys() & {"on_approval", "on_question"}:
        if not callable(given[name]):
            raise TypeError(f"{name} is a function that takes the request, not {given[name]!r}")
    if not isinstance(instructions := given.get("instructions", "none"), str):
        raise TypeError(f"instructions is a string, not {type(instructions).__name__}")
    if not instructions.strip():
        raise ValueError("instructions is empty: leave it out to keep the server's system prompt")
    for name in given.keys() & {"max_steps", "timeout"}:
        kinds, what = ((int,), "a whole number") if name == "max_steps" else ((int, float), "a number of seconds")
        if isinstance(given[name], bool) or not isinstance(given[name], kinds):
            raise TypeError(f"{name} is {what}, not {given[name]!r}")
        if not given[name] > 0:
            raise ValueError(f"{name} must be above 0, not {given[name]!r}")
    if "budget" in given and not isinstance(given["budget"], Budget):
        raise TypeError(f"budget is a Budget, such as Budget(usd=5), not {given['budget']!r}")
    for model in [*given.get("fallback_models", ()), *([given["model"]] if "model" in given else [])]:
        model_reference(model)


def model_reference(model: str) -> Json:
    """`provider/model` in wire form. The model's own id may hold more slashes."""
    provider, _, name = str(model).partition("/")
    if not (provider and name and isinstance(model, str)):
        raise ValueError(f"a model is named as 'provider/model', not as {model!r}")
    return {"providerID": provider, "modelID": name}


@frozen
class Settings:
    """What a thread keeps in its session's metadata, so that another process finds it the same."""

    key: str | None = None
    model: str | None = None
    mode: str | None = None
    instructions: str | None = None
    allowed_tools: list[str] | None = None
    forked_from: str | None = None

    @classmethod
    def of(cls, session: Json) -> Settings:
        stored = stored_settings(session)
        if stored and stored.get("version") != _FORMAT_VERSION:
            raise UnsupportedError(f"thread {session['id']} was made by a newer version of this SDK: upgrade it")
        return cls(**{name: stored.get(name) for name in asdict(cls())})

    def updated(self, options: Mapping[str, Any]) -> Settings:
        given = {name: options[name] for name in asdict(self) if options.get(name) is not None}
        if "allowed_tools" in given:
            given["allowed_tools"] = sorted(set(given["allowed_tools"]))
        return evolve(self, **given)

    def metadata(self) -> Json:
        return {METADATA_KEY: {"version": _FORMAT_VERSION, **asdict(self, filter=lambda _, value: value is not None)}}


def stored_settings(session: Json) -> Json:
    return (session.get("metadata") or {}).get(METADATA_KEY) or {}
