"""Checks a tool's arguments against a JSON Schema that the user wrote."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from typing import Any

from ._base import ToolError, needs_instance
from ._json_schema import JsonSchema


class SchemaArguments:
    """Checks input against the schema, and hands its properties over as keywords."""

    def __init__(self, name: str, function: Callable[..., object], schema: Mapping[str, Any]) -> None:
        self._name = name
        self._checker = JsonSchema(schema, f"the schema of tool {name!r}")
        self.schema = self._checker.contents
        if self.schema.get("type") != "object":
            raise ValueError(f'the schema of tool {name!r} is invalid: its top level must have "type": "object"')
        try:
            keywords = dict.fromkeys([*self.schema.get("properties", ()), *self.schema.get("required", ())])
            inspect.signature(function).bind_partial(*[None] * needs_instance(function), **keywords)
        except TypeError as error:
            raise TypeError(f"tool {name!r} must take its schema's properties as keywords, but {error}") from error

    def check(self, given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        if faults := self._checker.faults(given):
            raise ToolError(f"Invalid arguments for {self._name}: {'; '.join(faults)}")
        return [], given
