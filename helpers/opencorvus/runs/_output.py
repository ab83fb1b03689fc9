"""Implements `output=`: the JSON Schema that the model sees, and the check of the value that it hands in."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, get_origin

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from .._values.results import ToolCall
from .._values.tool_names import OUTPUT_TOOL
from .._values.wire import Json
from ..tools._base import ToolError
from ..tools._json_schema import JsonSchema
from ..tools._portable_schema import each_part, inlined, restored, tolerant
from ..tools._tool import Tool
from ..tools._type_hints import NAME_ADVICE, local_names, portable

_TAKES = "output= takes a pydantic model, a dataclass, a TypedDict or a JSON Schema"


def output_type(wanted: Any) -> OutputType:
    """Return the object that describes and checks the value of `output=`. Raise if that value cannot work."""
    return _SchemaOutput(wanted) if isinstance(wanted, Mapping) else _ClassOutput(wanted)


class OutputType(ABC):
    """The wanted value. A tool's input has named fields, so any other value travels as `{"value": ...}`.

    Attributes:
        name: What an error calls the value.
        schema: The JSON Schema of the output tool's input.
    """

    tool_name = OUTPUT_TOOL

    def __init__(self, name: str, schema: Json, definitions: Json) -> None:
        self.name = name
        # The servers forbid keys that a tool's schema does not name.
        self._wrapped = "properties" not in schema or schema.get("type", "object") != "object"
        if self._wrapped:
            schema = {"type": "object", "properties": {"value": schema}, "required": ["value"]}
        self.schema: Json = schema | {"type": "object"} | ({"$defs": definitions} if definitions else {})

    @abstractmethod
    def _validate(self, value: Any) -> Any:
        """Return what `result.output` is for this JSON value. Raise `ToolError` with its faults if it has any."""

    def server_schema(self) -> Json:
        """The schema for a server's own output tool. That tool presents itself as optional, so this says otherwise."""
        description = f"You must call this tool to hand in your final answer. {self.schema.get('description', '')}"
        return tolerant(inlined(self.schema)) | {"description": description.strip()}

    def tool(self) -> Tool[..., str]:
        """A tool that tells the model what is wrong with a value, so that it can try again."""
        description = "You must call this tool to hand in your final answer."
        return Tool(lambda: "Received. End your turn now.", self.tool_name, description, self)

    def check(self, given: Json) -> tuple[list[Any], dict[str, Any]]:
        """Check the input of the output tool, whose function takes no arguments."""
        try:
            self._parse(given)
        except ValueError as error:
            raise ToolError(str(error)) from error
        return [], {}

    def was_delivered(self, calls: Iterable[ToolCall]) -> bool:
        return any(call.name == self.tool_name and call.status == "completed" for call in calls)

    def read(self, calls: Iterable[ToolCall]) -> Any:
        """The newest value that the model handed in. `ValueError` says why there is none."""
        attempts = [call for call in calls if call.name == self.tool_name]
        if accepted := [call for call in attempts if call.status == "completed"]:
            return self._parse(accepted[-1].input)
        if attempts:
            self._parse(attempts[-1].input)
            raise ValueError(f"the model's {self.name} was refused: {attempts[-1].error}")
        raise ValueError(f"the model ended its turn without giving a {self.name}")

    def _parse(self, given: Json) -> Any:
        try:
            given = restored(given, self.schema, self.schema)
            if self._wrapped and given.keys() != {"value"}:
                raise ToolError('the input must have the one key "value"')
            return self._validate(given["value"] if self._wrapped else given)
        except ToolError as error:
            raise ValueError(f"not a valid {self.name}: {error}") from error


class _SchemaOutput(OutputType):
    """The value is plain JSON that matches the user's JSON Schema."""

    def __init__(self, wanted: Mapping[str, Any]) -> None:
        self._checker = JsonSchema(wanted, "the schema in output=")
        super().__init__("answer", *self._checker.movable())

    def _validate(self, value: Any) -> Any:
        if faults := self._checker.faults(value):
            raise ToolError("; ".join(faults))
        return value


class _ClassOutput(OutputType):
    """The value has a type that pydantic validates."""

    def __init__(self, wanted: Any) -> None:
        name = getattr(wanted, "__name__", repr(wanted))
        if not (callable(wanted) or get_origin(wanted)):
            raise TypeError(f"{_TAKES}, as a class or a dict, not a {type(wanted).__name__} object")
        try:
            scope = local_names(getattr(wanted, "__module__", None) if isinstance(wanted, type) else None)
            self._adapter: TypeAdapter[Any] = TypeAdapter(portable(wanted, scope))
            self._adapter.rebuild(_types_namespace=scope)
            schema = _closed(self._adapter.json_schema())
        except NameError as error:
            raise TypeError(f"{_TAKES}: {name} uses the unknown name {error.name!r}. {NAME_ADVICE}") from error
        except PydanticUserError as error:
            raise TypeError(f"{_TAKES}: {str(error).splitlines()[0]}") from error
        self._checker = JsonSchema(_without_patterns(schema), f"the schema of {name}")
        definitions = schema.pop("$defs", {})
        if "$ref" in schema:  # The type contains itself.
            schema = definitions[schema["$ref"].rpartition("/")[2]]
        super().__init__(name, schema, definitions)
        self.schema = _closed(self.schema)

    def _validate(self, value: Any) -> Any:
        try:
            return self._adapter.validate_json(json.dumps(value))
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ToolError("; ".join(faults)) from error

    def check(self, given: Json) -> tuple[list[Any], dict[str, Any]]:
        arguments = super().check(given)
        if faults := self._checker.faults(given["value"] if self._wrapped else given):
            raise ToolError(f"not a valid {self.name}: {'; '.join(faults)}")
        return arguments


def _without_patterns(schema: Json) -> Json:
    """Leave patterns to pydantic, because it does not read them as JavaScript does."""
    return {key: value for key, value in each_part(schema, _without_patterns).items() if key != "pattern"}


def _closed(schema: Json) -> Json:
    """Forbid keys that the type does not name. Pydantic drops them, so a misplaced answer would read as defaults."""
    result: Json = each_part(schema, _closed)
    return {"additionalProperties": False} | result if "properties" in result else result
