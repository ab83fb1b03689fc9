"""Turns the contract's names of operations, arguments and fields into Python names."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterable, Iterator

from .document import Json, body_fields, is_model, routes
from .effect import LOCATION

# These are the clients' own attributes, so an upstream namespace cannot have one of these names.
CLIENT_NAMES = {
    *("commands", "threads", "tasks", "projects", "models", "schedules", "squads", "streams", "worktrees"),
    *("base_url", "close", "directory", "embedded", "info", "local", "opencode", "process", "request", "with_options"),
}
_ENDPOINT_NAMES = {"iter", "with_response"}
_MODEL_NAMES = {"additional_properties", "from_dict", "self", "to_dict"}
_ARGUMENT_NAMES = {"extra_body", "extra_headers", "extra_query", "self"}


def words(name: str) -> list[str]:
    return re.findall(
        r"OAuth|[A-Z]{2,}s(?![a-z])|[A-Z]+[0-9]*(?![a-z])|[A-Z]?[a-z]+[0-9]*|[0-9]+[A-Z]?(?![a-z])|[0-9]+", name
    )


def snake(name: str) -> str:
    joined = "_".join(words(name)).lower()
    if not joined.isidentifier():
        return f"field_{joined}"
    return f"{joined}_" if keyword.iskeyword(joined) else joined


def pascal(name: str) -> str:
    return "".join(word.capitalize() if name.isupper() else word[0].upper() + word[1:] for word in words(name))


def attribute_path(operation_id: str) -> tuple[str, ...]:
    return tuple(snake(segment) for segment in operation_id.split("."))


def python_name(owner: Json, key: str) -> str:
    """Return the name of a model's field, or of an operation's argument, whose key is `<place>:<wire name>`."""
    name: str = owner.get("x-python-names", {}).get(key) or _plain(owner, key)
    return name


def argument_keys(document: Json, operation: Json) -> list[str]:
    fields = (body_fields(document, operation) or {}).get("properties", ())
    return [*(f"{item['in']}:{item['name']}" for item in operation["parameters"]), *(f"body:{name}" for name in fields)]


def assign(document: Json, previous: Json) -> None:
    """Record each name that is not plain snake_case. A name from the previous contract keeps its meaning."""
    for name, schema in document["components"]["schemas"].items():
        if is_model(schema):
            old = previous["components"]["schemas"].get(name, {})
            kept_names = {key: python_name(old, key) for key in old.get("properties", ())}
            _assign(schema, sorted(schema["properties"], key=lambda key: snake(key) != key), kept_names, _MODEL_NAMES)
    old_routes = routes(previous)
    for name, (_, _, operation) in routes(document).items():
        old = old_routes[name].operation if name in old_routes else {"parameters": []}
        kept_names = {key: python_name(old, key) for key in argument_keys(previous, old)}
        plain = body_fields(document, operation) and not _streams(operation)
        reserved = _ARGUMENT_NAMES if plain else {*_ARGUMENT_NAMES, "body", "options"}
        _assign(operation, argument_keys(document, operation), kept_names, reserved)


def _streams(operation: Json) -> bool:
    return any("text/event-stream" in response.get("content", ()) for response in operation["responses"].values())


def _plain(owner: Json, key: str) -> str:
    if key == f"query:{LOCATION}":
        return "directory"
    return snake(key.partition(":")[2] if "operationId" in owner else key)


def _assign(owner: Json, keys: list[str], kept_names: dict[str, str], reserved: set[str]) -> None:
    taken = {*reserved, *kept_names.values()}
    unusual = {}
    for key in keys:
        name = kept_names.get(key) or _plain(owner, key)
        if key not in kept_names:
            if name in taken and "operationId" in owner:
                name = f"{key.partition(':')[0]}_{name}"
            while name in taken:
                name += "_"
        taken.add(name)
        if name != _plain(owner, key):
            unusual[key] = name
    owner.pop("x-python-names", None)
    if unusual:
        owner["x-python-names"] = unusual


def clashes(operation_ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the operations whose Python name is taken, each with the reason."""
    seen: dict[tuple[str, ...], str] = {}
    for name in operation_ids:
        path = attribute_path(name)
        if clash := ({path[0]} & CLIENT_NAMES) or (set(path[1:]) & _ENDPOINT_NAMES):
            yield name, f"{name} would take the name `{clash.pop()}`, which the client already uses"
        elif seen.setdefault(path, name) != name:
            yield name, f"{name} and {seen[path]} would both be client.{'.'.join(path)}"
