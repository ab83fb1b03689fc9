"""The entries of a thread's history."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from .checks import Check
from .plain import Plain
from .results import ToolCall, Usage
from .wire import Json


@frozen
class Item(Plain):
    """One thing that was said or done.

    A `tool` item has `call`, and its `text` is the call's output or error. That of an `attachment` is its name.
    A message from `run.steer` is a further `prompt` of its turn.
    """

    type: Literal["prompt", "attachment", "text", "reasoning", "tool"]
    text: str
    turn_id: str
    call: ToolCall | None
    raw: Json = field(repr=False)


@frozen
class PastTurn(Plain):
    """A prompt and all that answered it. `usage` leaves out sub-agents, and `items` are oldest first."""

    id: str
    prompt: str
    text: str
    final_text: str
    tool_calls: list[ToolCall]
    usage: Usage
    status: Literal["completed", "failed", "cancelled", "unfinished"]
    error: str | None
    items: list[Item] = field(repr=False)
    checks: list[Check] = field(factory=list, kw_only=True)
