"""What a tool and the two sources of its schema share."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, Protocol


class ToolError(Exception):
    """Raise it in a tool to tell the model exactly this text. Other exceptions also give it their class name."""


class Arguments(Protocol):
    """A tool's input: its JSON Schema, and the check that goes with it."""

    schema: dict[str, Any]

    def check(self, given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Turn the model's input into positional and keyword arguments, or raise `ToolError`."""


def needs_instance(function: Callable[..., object]) -> bool:
    """Whether this is a method that is not yet bound."""
    return inspect.isfunction(function) and next(iter(inspect.signature(function).parameters), None) == "self"
