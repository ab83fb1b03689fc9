"""`output=`: a type's JSON Schema for the model, and the check of what comes back."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, get_origin

from pydantic import PydanticUserError, TypeAdapter, ValidationError

from .._values.results import ToolCall
from .._values.wire import Json
from ..tools._base import ToolError
from ..tools._portable_schema import each_part, inlined, restored, tolerant
from ..tools._tool import Tool, tool
from ..tools._type_hints import NAME_ADVICE, local_names, portable

_TAKES = "output= takes a pydantic model, a dataclass or a TypedDict"


class OutputType:
    """The wanted type. A tool's input has named fields, so any other value travels as `{"value": ...}`."""

    tool_name = "StructuredOutput"

    def __init__(self, wanted: Any) -> None:
        self.name = getattr(wanted, "__name__", repr(wanted))
        if not (callable(wanted) or get_origin(wanted)):
            raise TypeError(f"{_TAKES}, as a class, not a {type(wanted).__name__} object")
        try:
            scope = local_names(getattr(wanted, "__module__", None) if isinstance(wanted, type) else None)
            self._adapter: TypeAdapter[Any] = TypeAdapter(portable(wanted, scope))
            self._adapter.rebuild(_types_namespace=scope)
            schema = self._adapter.json_schema()
        except NameError as error:
            raise TypeError(f"{_TAKES}: {self.name} uses the unknown name {error.name!r}. {NAME_ADVICE}") from error
        except PydanticUserError as error:
            raise TypeError(f"{_TAKES}: {str(error).splitlines()[0]}") from error
        definitions = {"$defs": schema.pop("$defs")} if "$defs" in schema else {}
        if "$ref" in schema:  # a type that contains itself
            schema = definitions["$defs"][schema["$ref"].rpartition("/")[2]]
        self._wrapped = "properties" not in schema  # the servers forbid keys that a tool's schema does not name
        if self._wrapped:
            schema = {"type": "object", "properties": {"value": schema}, "required": ["value"]}
        self.schema: Json = _closed(schema | definitions)

    def server_schema(self) -> Json:
        """The schema for a server's own output tool. That tool presents itself as optional, so this says otherwise."""
        description = f"You must call this tool to hand in your final answer. {self.schema.get('description', '')}"
        return tolerant(inlined(self.schema)) | {"description": description.strip()}

    def tool(self) -> Tool[..., str]:
        """A tool that tells the model what is wrong with a value, so that it can try again."""

        def deliver(**given: Any) -> str:
            try:
                self._parse(given)
            except ValueError as error:
                raise ToolError(str(error)) from error
            return "Received. End your turn now."

        return tool(deliver, name=self.tool_name, description="Hand in your final answer.", schema=self.schema)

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
            return self._adapter.validate_json(json.dumps(given.get("value") if self._wrapped else given))
        except ToolError as error:
            raise ValueError(f"not a valid {self.name}: {error}") from error
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ValueError(f"not a valid {self.name}: {'; '.join(faults)}") from error


def _closed(schema: Json) -> Json:
    """Forbid keys that the type does not name. Pydantic drops them, so a misplaced answer would read as defaults."""
    result: Json = each_part(schema, _closed)
    return {"additionalProperties": False} | result if "properties" in result else result
