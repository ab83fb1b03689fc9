"""Finds an operation of either contract, builds its help, and parses its `key=value` arguments.

The facts come from the generated client, so the package need not carry the contract's document.
"""

from __future__ import annotations

import inspect
import json
import re
import sys
import types
import typing
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from pathlib import Path
from typing import Any, Literal

import opencode_api.namespaces
import opencode_api.operations
import opencorvus_api.operations
from opencorvus_api.codec import Model
from opencorvus_api.namespaces import Api

# The path of each operation on a client. OpenCode 2's ids start with `opencode.` here, as their paths do.
OPERATIONS = opencorvus_api.operations.OPERATIONS | {
    f"opencode.{id}": path for id, path in opencode_api.operations.OPERATIONS.items()
}

_ARGUMENT_PATTERN = re.compile(r"([\w-]+)(=|:=|@=)(.*)", re.DOTALL)
_SCALARS: dict[object, str] = {str: "text", int: "integer", float: "number", bool: "boolean", bytes: "bytes"}
_JSON_TYPES = {"integer": int, "number": int | float, "boolean": bool, "list": list, "object": dict, "text": str}


def _normalize_name(name: str) -> str:
    """Remove case, hyphens and underscores, so that a name in the API and its Python name compare equal."""
    return re.sub("[_-]", "", name).lower()


def _union_members(hint: Any) -> tuple[Any, ...]:
    return typing.get_args(hint) if typing.get_origin(hint) in (typing.Union, types.UnionType) else (hint,)


def _json_kind(member: Any) -> str | None:
    origin = typing.get_origin(member) or member
    if origin is Literal:
        return _SCALARS[type(typing.get_args(member)[0])]
    if origin in (Sequence, list):
        return "list"
    if origin in (Mapping, dict) or _is_model(origin):
        return "object"
    return _SCALARS.get(origin)


def _is_model(member: Any) -> bool:
    return isinstance(member, type) and issubclass(member, Model)


def _describe_type(hint: Any, named: list[type[Model]]) -> str:
    """Describe a type in plain words, and add the models that it refers to to `named`."""
    if classes := [member for member in _union_members(hint) if _is_model(member)]:
        named += [each for each in classes if each not in named]
        return " | ".join(each.__name__ for each in classes)
    words = []
    for member in _union_members(hint):
        if typing.get_origin(member) is Literal:
            return " | ".join(map(json.dumps, typing.get_args(member)))
        if (kind := _json_kind(member)) == "list":
            words.append(f"[{_describe_type(typing.get_args(member)[0], named)}]")
        elif kind:
            words.append(kind)
    return " | ".join(dict.fromkeys(words)) or "any JSON"


@dataclass(frozen=True)
class Argument:
    name: str
    hint: Any
    required: bool

    def read(self, operator: str, text: str) -> Any:
        """Parse the value of `name=text`, `name:=json` or `name@=file`.

        Errors never quote the value, because it may be a secret.
        """
        kinds = [kind for member in _union_members(self.hint) if (kind := _json_kind(member))]
        if operator == "@=":
            data = sys.stdin.buffer.read() if text == "-" else Path(text).expanduser().read_bytes()
            if "bytes" in kinds:
                return data
            try:
                text = data.decode("utf-8-sig")
            except UnicodeDecodeError:
                raise ValueError(f"{self.name}: {text} is not UTF-8 text; save it as UTF-8") from None
        if "bytes" in kinds:
            return text.encode()
        if "text" in kinds and operator != ":=":
            return text
        wanted = f"{self.name} takes {_describe_type(self.hint, [])}"
        try:
            value = json.loads(text.lower() if kinds == ["boolean"] else text)
        except ValueError as error:
            where = f", as JSON: {error}" if {"list", "object", "text"} & {*kinds} or not kinds else ""
            raise ValueError(wanted + where) from None
        if value is None and self.required and type(None) not in _union_members(self.hint):
            raise ValueError(f"{wanted}, not null")
        fits = (isinstance(value, _JSON_TYPES[kind]) and (kind == "boolean") == (type(value) is bool) for kind in kinds)
        if value is not None and kinds and not any(fits):
            raise ValueError(wanted)
        return value


class _Unconnected(Api):
    """The namespaces of a client, for reading their signatures."""

    def __init__(self) -> None:
        super().__init__(typing.cast(Any, None))
        self.opencode = opencode_api.namespaces.Api(self._requester)


class Operation:
    """One operation of either contract."""

    def __init__(self, id: str) -> None:
        self.id = id
        endpoint = self.method_of(_Unconnected())
        self._method = type(endpoint).__call__
        self.facts = sys.modules[self._method.__module__].OPERATION
        self.summary = inspect.getdoc(self._method) or ""
        self.is_paged = hasattr(endpoint, "iter")

    @classmethod
    def find(cls, name: str) -> Operation | None:
        """Return the operation with this id, which may be spelled as in the contract or as in Python."""
        return next((cls(id) for id in OPERATIONS if _normalize_name(id) == _normalize_name(name)), None)

    @classmethod
    def in_namespace(cls, prefix: str) -> list[Operation]:
        """Return the operations of a namespace, or all operations if the prefix is empty."""
        found = [
            cls(id)
            for id in OPERATIONS
            if not prefix or _normalize_name(id).startswith(_normalize_name(prefix.rstrip(".")) + ".")
        ]
        if not found:
            similar = " or ".join(get_close_matches(prefix, OPERATIONS))
            hint = f"did you mean {similar}?" if similar else "`corvus api` lists them"
            raise ValueError(f"there is no operation {prefix!r}: {hint}")
        return found

    def method_of(self, client: Api) -> Any:
        """Return the client's method for this operation."""
        return reduce(getattr, OPERATIONS[self.id].split("."), client)

    def arguments(self) -> list[Argument]:
        hints = typing.get_type_hints(self._method)
        return [
            Argument(name, hints[name], parameter.default is parameter.empty)
            for name, parameter in inspect.signature(self._method).parameters.items()
            if name != "self" and parameter.kind is not parameter.VAR_KEYWORD
        ]

    def parse(self, words: Sequence[str]) -> dict[str, Any]:
        """Parse `key=value` words into the keyword arguments of a call."""
        arguments = {argument.name: argument for argument in self.arguments()}
        spellings = {_normalize_name(name): argument for name, argument in arguments.items()}
        see_help = f"see `corvus api {self.id} --help`"
        values: dict[str, Any] = {}
        for position, word in enumerate(words, 1):
            if not (match := _ARGUMENT_PATTERN.fullmatch(word)):
                raise ValueError(f"argument {position} is not of the form key=value: {see_help}")
            key, operator, text = match.groups()
            if not (argument := arguments.get(key) or spellings.get(_normalize_name(key))):
                raise ValueError(f"{self.id} has no argument {key!r}: it takes {', '.join(arguments) or 'none'}")
            if argument.name in values:
                raise ValueError(f"{argument.name} is given twice")
            values[argument.name] = argument.read(operator, text)
        if missing := [name for name, argument in arguments.items() if argument.required and name not in values]:
            raise ValueError(f"missing arguments: {self.id} needs {', '.join(missing)}; {see_help}")
        return values

    def help(self) -> Iterator[str]:
        """Yield the lines of help: first the arguments, then the fields of each object that they take."""
        yield from (f"{self.id}: {self.facts.method} {self.facts.path}", "", self.summary)
        if self.is_paged:
            yield "It gives one page. With --all it gives every item, one a line."
        if self.facts.reply == "stream":
            yield "It gives events, one a line, until the stream ends or --count have come."
        named: list[type[Model]] = []
        rows = [(each.name, _describe_type(each.hint, named), each.required) for each in self.arguments()]
        yield from _table("Arguments, as key=value:", rows)
        for model in named:  # The list grows during the loop, as nested models are found.
            yield from _table(f"{model.__name__}, as JSON:", _fields(model, named))


def _fields(model: Any, named: list[type[Model]]) -> list[tuple[str, str, bool]]:
    parameters = inspect.signature(model).parameters
    hints = typing.get_type_hints(model)
    # A tag has a default in Python, but JSON must spell it out.
    return [
        (wire, _describe_type(hints[name], named), parameters[name].default is not None)
        for name, wire in model._wire.items()
    ]


def _table(title: str, rows: list[tuple[str, str, bool]]) -> Iterator[str]:
    if rows:
        yield from ("", title)
        width = max(len(name) for name, _, _ in rows)
        yield from (f"  {name:{width}}  {kind}{'  (required)' * required}" for name, kind, required in rows)
