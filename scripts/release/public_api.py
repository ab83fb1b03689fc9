"""A snapshot of the public API, and the ways in which today's would break a program written against it.

The snapshot maps each public name to its parameters, or to None if it is not callable. A parameter is spelt
`name` (required), `name=` (optional), with `*` in front if it is keyword-only.
"""

from __future__ import annotations

import dataclasses
import dis
import enum
import importlib
import inspect
import json
import sys
import typing
from collections.abc import Iterator
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

Snapshot = dict[str, list[str] | None]

SNAPSHOT = Path(__file__).with_name("public_api.json")
FORMAT = 1
MODULES = (
    "",
    ".errors",
    ".local_server",
    ".meta",
    ".projects",
    ".runs",
    ".schedules",
    ".search",
    ".squads",
    ".tasks",
    ".testing",
    ".tools",
    ".types",
    ".worktrees",
)


def load() -> Snapshot:
    stored = json.loads(SNAPSHOT.read_bytes())
    if stored["format"] != FORMAT:
        raise ValueError(f"{SNAPSHOT.name} has format {stored['format']}, and this script reads format {FORMAT}")
    names: Snapshot = stored["names"]
    return names


def dumps(snapshot: Snapshot) -> str:
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(value)}" for name, value in sorted(snapshot.items()))
    return f'{{"format": {FORMAT}, "names": {{\n{lines}\n}}}}\n'


def take() -> Snapshot:
    return dict([*_modules(), *_operations(), *_commands()])


def breaks(released: Snapshot, current: Snapshot) -> list[str]:
    found = []
    for name, old in released.items():
        if name not in current:
            found.append(f"{name} is gone")
        elif old is not None:
            found += [f"{name}: {fault}" for fault in _signature_breaks(old, current[name] or [])]
    return found


def _signature_breaks(old: list[str], new: list[str]) -> Iterator[str]:
    before, after = ({spelt.strip("*="): spelt for spelt in side} for side in (old, new))
    for position, (name, spelt) in enumerate(before.items()):
        if name not in after:
            yield f"the argument {name} is gone"
        elif not spelt.startswith("*") and (after[name].startswith("*") or list(after).index(name) != position):
            yield f"the argument {name} has moved"
    for name, spelt in after.items():
        if not spelt.endswith("=") and before.get(name, "=").endswith("="):
            yield f"the argument {name} has become required"


def _parameters(function: Any) -> list[str] | None:
    if isinstance(function, enum.EnumType):  # its signature depends on the version of Python
        return None
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # a constant, or a class whose constructor is built in
        return None
    spelt = []
    for item in parameters:
        if item.kind is item.VAR_KEYWORD:
            spelt += [f"*{name}=" for name in _option_names(function, item.annotation) or [item.name]]
        elif item.kind is item.VAR_POSITIONAL:
            spelt.append(f"{item.name}=")
        elif item.name not in ("self", "cls"):
            spelt.append("*" * (item.kind is item.KEYWORD_ONLY) + item.name + "=" * (item.default is not item.empty))
    return spelt


def _option_names(function: Any, annotation: object) -> list[str]:
    """The keys of the TypedDict in `**options: Unpack[...]`, which may be imported only for type checkers."""
    name = str(annotation).removeprefix("typing.").removeprefix("Unpack[").removesuffix("]").rpartition(".")[2]
    homes = (function.__module__, *sorted(module for module in sys.modules if module.startswith("opencorvus")))
    found = (getattr(sys.modules[home], "__dict__", {}).get(name) for home in homes)
    return next((sorted(options.__annotations__) for options in found if typing.is_typeddict(options)), [])


def _modules() -> Iterator[tuple[str, list[str] | None]]:
    modules = [importlib.import_module(f"opencorvus{suffix}") for suffix in MODULES]
    exported = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in modules
        for name in getattr(module, "__all__", None)
        or [name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__]
    }
    for name, value in exported.items():
        yield name, _parameters(value) if inspect.isclass(value) or inspect.isfunction(value) else None
        if inspect.isclass(value):
            yield from ((f"{name}.{member}", parameters) for member, parameters in _members(value))


def _members(cls: type) -> Iterator[tuple[str, list[str] | None]]:
    """The class's public attributes. A model's fields are its constructor's arguments, and are not repeated."""
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] == "opencorvus"]
    names = {name for base in ours for name in (*vars(base), *vars(base).get("__annotations__", ()))}
    for constructor in filter(inspect.isfunction, (vars(base).get("__init__") for base in ours)):
        names |= {step.argval for step in dis.get_instructions(constructor) if step.opname == "STORE_ATTR"}
    if dataclasses.is_dataclass(cls):
        names |= {field.name for field in dataclasses.fields(cls)}
    for name in sorted(name for name in names if not name.startswith("_")):
        static = inspect.getattr_static(cls, name, None)
        plain = isinstance(static, property | cached_property) or not inspect.isroutine(getattr(cls, name, None))
        yield name, None if plain else _parameters(getattr(cls, name))


def _operations() -> Iterator[tuple[str, list[str] | None]]:
    from opencorvus_api.namespaces import Api
    from opencorvus_api.operations import OPERATIONS

    root = Api(typing.cast(Any, None))
    for path in OPERATIONS.values():
        endpoint: Any = reduce(getattr, path.split("."), root)
        yield f"client.{path}", _parameters(endpoint.__call__)
        if hasattr(endpoint, "iter"):
            yield f"client.{path}.iter", None


def _commands() -> Iterator[tuple[str, list[str] | None]]:
    import typer

    from opencorvus.cli._app import app

    pending: list[tuple[str, Any]] = [("corvus", typer.main.get_command(app))]
    for name, command in pending:
        yield (
            name,
            [f"*{flag}=" for item in command.params for flag in (*item.opts, *item.secondary_opts) if flag[0] == "-"],
        )
        pending += [(f"{name} {word}", child) for word, child in getattr(command, "commands", {}).items()]
