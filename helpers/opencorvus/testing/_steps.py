"""Defines the steps of a scripted model. A step answers one request, and is one piece or a list of pieces."""

from __future__ import annotations

import json
import re
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

_INPUT_CHUNK = 12


@dataclass(frozen=True)
class Text:
    chunks: tuple[str, ...]
    reasoning: bool


@dataclass(frozen=True)
class Call:
    tool: str
    chunks: tuple[str, ...]
    id: str | None = None  # Without it, the call gets a random id.


@dataclass(frozen=True)
class Failure:
    status: int
    message: str
    retry_after: float | None


@dataclass(frozen=True)
class Usage:
    input: int
    output: int
    reasoning: int
    cached: int


@dataclass(frozen=True)
class Finish:
    reason: str


class Disconnect:
    pass


class Stall:
    """A point in a step at which the model stops sending output."""

    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self.reached = threading.Event()
        self.released = threading.Event()

    def wait(self, timeout: float = 60) -> None:
        """Block until the model has come to this point. In async code, use `asyncio.to_thread`.

        Args:
            timeout: Seconds to wait.

        Raises:
            TimeoutError: The model did not come to this point in time.
        """
        if not self.reached.wait(timeout):
            raise TimeoutError(f"the scripted model did not reach this stall within {timeout:g} s")

    def release(self) -> None:
        """Let the model go on."""
        self.released.set()


Piece: TypeAlias = Text | Call | Failure | Usage | Finish | Disconnect | Stall
Step: TypeAlias = str | Piece | Sequence[str | Piece]


def say(*chunks: str) -> Piece:
    """Stream text. A bare string in a step does the same.

    Args:
        *chunks: One string, which is sent word by word, or several, which are sent as they are.

    Returns:
        A piece of a step, for `ScriptedModel.script`.
    """
    return Text(_split(chunks), reasoning=False)


def think(*chunks: str) -> Piece:
    """Stream reasoning.

    Args:
        *chunks: One string, which is sent word by word, or several, which are sent as they are.

    Returns:
        A piece of a step, for `ScriptedModel.script`.
    """
    return Text(_split(chunks), reasoning=True)


def call(tool: str, input: Mapping[str, Any] | str | None = None, /, **arguments: Any) -> Piece:
    """Call a tool, streaming its input in chunks.

    Args:
        tool: Its name. A Python tool goes by its own, without the prefix that the server gives it.
        input: The arguments. A string is sent as it is, valid JSON or not.
        **arguments: More arguments, as keywords.

    Returns:
        A piece of a step, for `ScriptedModel.script`.

    Raises:
        TypeError: Both a string and keywords are given.

    Example:
        ```python
        model.script(call("bash", command="make test"), "The tests pass.")
        ```
    """
    if isinstance(input, str) and arguments:
        raise TypeError("cannot build the call: give the input as a string or as keywords, not both")
    text = input if isinstance(input, str) else json.dumps({**(input or {}), **arguments})
    return Call(tool, tuple(text[at : at + _INPUT_CHUNK] for at in range(0, len(text), _INPUT_CHUNK)))


def stall(seconds: float | None = None) -> Stall:
    """Go silent until `release()`, until `seconds` have passed, or until the server hangs up.

    Args:
        seconds: The longest silence, or None for no limit.

    Returns:
        A piece of a step, on which a test can call `wait()` and `release()`.
    """
    return Stall(seconds)


def fail(status: int = 400, message: str = "scripted failure", *, retry_after: float | None = None) -> Piece:
    """Fail with an HTTP status or, after other output of the same step, with an error in mid-stream.

    Args:
        status: From 400 to 599. Both servers retry 429 and 5xx, and each retry takes the next step. 529 is
            Anthropic's "overloaded".
        message: The error's text.
        retry_after: Seconds that the server is asked to wait. OpenCode honours it.

    Returns:
        A piece of a step, for `ScriptedModel.script`.

    Raises:
        ValueError: The status is out of range.
    """
    if status not in range(400, 600):
        raise ValueError(f"status must be from 400 to 599, not {status!r}")
    return Failure(status, message, retry_after)


def disconnect() -> Piece:
    """Cut the connection.

    Returns:
        A piece of a step, for `ScriptedModel.script`.
    """
    return Disconnect()


def usage(input: int = 0, output: int = 0, *, reasoning: int = 0, cached: int = 0) -> Piece:
    """Report the step's tokens. The four counts do not overlap. The default is 100 in and 20 out.

    Anthropic's format counts reasoning as output.

    Args:
        input: Input tokens that were not cached.
        output: Output tokens, without reasoning.
        reasoning: Reasoning tokens.
        cached: Input tokens that were read from the cache.

    Returns:
        A piece of a step, for `ScriptedModel.script`.
    """
    return Usage(input, output, reasoning, cached)


def finish(reason: str) -> Piece:
    """End the step with a finish reason of your choice.

    Args:
        reason: "stop", "length" or "content_filter", which each format spells in its own way, or a provider's own
            reason, such as "pause_turn".

    Returns:
        A piece of a step, for `ScriptedModel.script`.
    """
    return Finish(reason)


def pieces(step: Step) -> list[Piece]:
    given = step if isinstance(step, Sequence) and not isinstance(step, str) else [step]
    found = [say(each) if isinstance(each, str) else each for each in given]
    for each in found:
        if not isinstance(each, Piece):
            raise TypeError(
                f"invalid step: a step is text, a piece such as say() or call(), or a list of those, not {each!r}"
            )
    return found


def _split(chunks: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(re.findall(r"\S+\s*|\s+", chunks[0])) if len(chunks) == 1 else chunks
