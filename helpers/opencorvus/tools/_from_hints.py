"""Derives a tool's schema and argument check from its type hints and docstring."""

from __future__ import annotations

import functools
import inspect
import json
import re
import sys
from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any, get_type_hints

import docstring_parser
from pydantic import ConfigDict, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from ._base import ToolError, needs_instance
from ._type_hints import NAME_ADVICE, local_names, portable

_PARAMETER_SECTION = re.compile(
    r"^(Args|Arguments|Parameters|Params):\n(([ \t].*)?\n)*"  # Google
    r"|^Parameters\n-+\n((?!.+\n-+\n).*\n)*"  # NumPy
    r"|^:(param|type) .*\n([ \t].*\n)*",  # Sphinx
    re.MULTILINE,
)


def split_docstring(text: str) -> tuple[str, dict[str, str]]:
    """Return the docstring without its parameter section, and the description of each parameter."""
    notes = {param.arg_name: param.description for param in docstring_parser.parse(text).params if param.description}
    # The parser's own `description` would lose notes, warnings and examples, which the model needs.
    return _PARAMETER_SECTION.sub("", f"{text}\n").strip() if notes else text, notes


class _PlainSchema(GenerateJsonSchema):
    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # a title only repeats the name, and costs tokens at every step


class HintedArguments:
    """Checks input with pydantic, so that the function gets the types that it declares."""

    def __init__(self, name: str, function: Callable[..., object], notes: Mapping[str, str]) -> None:
        preset = function.keywords if isinstance(function, functools.partial) else {}
        parameters = list(inspect.signature(function).parameters.values())[needs_instance(function) :]
        self._name = name
        self._parameters = [parameter for parameter in parameters if parameter.name not in preset]
        fields: dict[str, Any] = {}
        try:
            hints, scope = _resolve_hints(function, self._parameters)
            for parameter in self._parameters:
                if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                    raise TypeError(f"tool {name!r} takes {parameter}: name each parameter, or give schema=")
                default = ... if parameter.default is parameter.empty else parameter.default
                # The prefix allows parameter names that pydantic reserves, such as `json` or `_id`.
                fields[f"arg_{parameter.name}"] = (portable(hints.get(parameter.name, Any), scope), default)
            config = ConfigDict(extra="forbid", alias_generator=lambda field: field.removeprefix("arg_"))
            self._model = create_model(name, __config__=config, **fields)
            self._model.model_rebuild(_types_namespace=scope)
            self.schema = self._model.model_json_schema(schema_generator=_PlainSchema)
        except NameError as error:
            raise TypeError(
                f"the type hints of tool {name!r} use the unknown name {error.name!r}. {NAME_ADVICE}"
            ) from error
        except PydanticUserError as error:
            reason = str(error).splitlines()[0].split(". Set ")[0]
            raise TypeError(f"the type hints of tool {name!r} give no JSON Schema: {reason}") from error
        del self.schema["title"]
        for key, field in self.schema["properties"].items():
            written = [note for note in getattr(hints.get(key), "__metadata__", ()) if isinstance(note, str)]
            if note := next(iter(written), notes.get(key)):
                field.setdefault("description", note)

    def check(self, given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        try:
            checked = self._model.model_validate_json(json.dumps(given))
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise ToolError(f"Invalid arguments for {self._name}: {'; '.join(faults)}") from error
        keywords = {parameter.name: getattr(checked, f"arg_{parameter.name}") for parameter in self._parameters}
        return [keywords.pop(p.name) for p in self._parameters if p.kind is p.POSITIONAL_ONLY], keywords


def _resolve_hints(
    function: Callable[..., object], parameters: list[inspect.Parameter]
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the parameters' type hints and the local names.

    The return type is skipped, because it may use names that only type checkers import.
    """
    inner = inspect.unwrap(function.func if isinstance(function, functools.partial) else function)
    module = getattr(inner, "__globals__", None) or vars(sys.modules[inner.__module__])
    scope = local_names(module.get("__name__"))
    written = {p.name: p.annotation for p in parameters if p.annotation is not p.empty}
    return get_type_hints(SimpleNamespace(__annotations__=written), {**module, **scope}, include_extras=True), scope
