"""Implements `--output-schema`, which reads a run's `output` type from a JSON Schema file."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from .._values.wire import Json
from ..runs._output import OutputType
from ..tools._base import ToolError
from ..tools._from_schema import SchemaArguments
from ..tools._portable_schema import restored

_ROOT_KEYWORDS = ("$schema", "$defs", "definitions")


class SchemaOutput(OutputType):
    def __init__(self, file: Path) -> None:
        self.name = "answer"
        try:
            schema = json.loads(file.read_bytes())
        except ValueError as error:
            raise ValueError(f"{file} is not JSON: {error}") from None
        if not isinstance(schema, dict):
            raise ValueError(f'{file} must hold a JSON Schema, such as {{"type": "object", "properties": {{...}}}}')
        self._wrapped = "properties" not in schema or schema.get("type", "object") != "object"
        if self._wrapped:
            top = {key: schema.pop(key) for key in _ROOT_KEYWORDS if key in schema}
            schema = top | {"properties": {"value": schema}, "required": ["value"]}
        self.schema = schema | {"type": "object"}
        try:
            self._checker = SchemaArguments(self.tool_name, lambda **given: None, self.schema)
        except ValueError as error:
            raise ValueError(str(error).replace(f"of tool {self.tool_name!r}", f"in {file}")) from None

    def _parse(self, given: Json) -> Any:
        try:
            given = self._checker.check(restored(given, self.schema, self.schema))[1]
        except ToolError as error:
            raise ValueError(str(error)) from error
        return given["value"] if self._wrapped else given
