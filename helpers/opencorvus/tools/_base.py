"""Defines `ToolError`, and the interface for checking a tool's arguments."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, Protocol


class ToolError(Exception):
    """An error whose exact text is sent to the model. For any other exception, the model also gets the class name."""


class Arguments(Protocol):
    """A tool's input: its JSON Schema, and the check that goes with it."""

    schema: dict[str, Any]

    def check(self, given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        """Turn the model's input into positional and keyword arguments, or raise `ToolError`."""


def needs_instance(function: Callable[..., object]) -> bool:
    """Return True if the function is a method that is not bound to an instance."""
    return inspect.isfunction(function) and next(iter(inspect.signature(function).parameters), None) == "self"
