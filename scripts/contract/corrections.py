"""Applies `corrections.yaml`, whose first lines describe the format."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from . import ContractError
from .document import Json, all_schemas, follow, is_model, media, members, routes, success, version_number

# Marks a schema as an alias of another one. `Shapes.resolve` follows the alias.
SAME = "$same"


class _MismatchError(Exception):
    """The document does not have the content that a correction expects."""


def apply(document: Json, corrections: list[Json], version: str) -> Iterator[str]:
    """Correct the document in place, and yield a message for each part of a correction that does not apply."""
    for correction in corrections:
        if not correction.get("reason"):
            raise ContractError(f"this correction gives no reason: {correction}")
        since, until = (version_number(correction.get(key, version)) for key in ("since", "until"))
        if since <= version_number(version) <= until:
            for mismatch in dict.fromkeys(_apply(document, correction)):
                yield f"corrections.yaml: {mismatch} (its reason: {correction['reason']})"


def _apply(document: Json, correction: Json) -> list[str]:
    known = _OPERATION_EDITS if "operations" in correction else _SCHEMA_EDITS
    edits = {key: value for key, value in correction.items() if key not in _SELECTORS}
    if unknown := edits.keys() - known.keys():
        raise ContractError(f"unknown edit {', '.join(sorted(unknown))} in this correction: {correction['reason']}")
    mismatches: list[str] = []
    for label, targets in _select(document, correction, mismatches):
        for key, value in edits.items():
            changed, earlier = False, len(mismatches)
            for target in targets:
                before = copy.deepcopy(target)
                with _record_mismatch(mismatches, f" in {label}"):
                    known[key](document, target, copy.deepcopy(value))
                changed |= target != before
            if not changed and len(mismatches) == earlier:
                mismatches.append(f"`{key}` changes nothing in {label}")
    return mismatches


@contextlib.contextmanager
def _record_mismatch(mismatches: list[str], where: str = "") -> Iterator[None]:
    try:
        yield
    except _MismatchError as error:
        mismatches.append(f"{error}{where}")


def _as_list(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _select(document: Json, correction: Json, mismatches: list[str]) -> Iterator[tuple[str, list[Json]]]:
    """Yield the groups of targets, each with a label. Each edit must change at least one target of each group."""

    def each(find: Callable[[Json, Any], Json], keys: Iterable[Any]) -> Iterator[tuple[Any, Json]]:
        for key in keys:
            with _record_mismatch(mismatches):
                yield key, find(document, key)

    if "at" in correction:
        yield from ((address, [schema]) for address, schema in each(_locate, _as_list(correction["at"])))
    elif "having" in correction:
        fields = set(correction["having"])
        found = [schema for schema in all_schemas(document) if fields <= schema.get("properties", {}).keys()]
        if inside := correction.get("inside"):
            found = [inner for _, inner in each(partial(_walk, steps=inside.split("/"), address=inside), found)]
        yield f"the objects that have {', '.join(sorted(fields))}", found
    elif correction["operations"] == "*":
        skipped = dict(each(_operation, correction.get("except", ())))
        found = [route.operation for name, route in routes(document).items() if name not in skipped]
        if name := correction.get("taking"):
            found = [operation for operation in found if _has_input(operation, name)]
        yield "any operation", found
    else:
        yield from ((name, [operation]) for name, operation in each(_operation, _as_list(correction["operations"])))


def _has_input(operation: Json, name: str) -> bool:
    return name in operation or any(item["name"] == name for item in operation["parameters"])


def _operation(document: Json, name: str) -> Json:
    if route := routes(document).get(name):
        return route.operation
    raise _MismatchError(f"there is no operation {name}")


def _locate(document: Json, address: str) -> Json:
    root, *steps = address.split("/")
    name, _, role = root.partition(":")
    if role:
        operation = _operation(document, name)
        _, schema = media(operation.get("requestBody") if role == "body" else success(operation))
    else:
        schema = document["components"]["schemas"].get(name)
    return _walk(document, schema, steps, address)


def _walk(document: Json, schema: Json | None, steps: list[str], address: str) -> Json:
    for step in steps:
        schema = None if schema is None else _step(document, follow(document, schema), step)
    if schema is None:
        raise _MismatchError(f"there is no schema at {address}")
    return schema


def _step(document: Json, schema: Json, step: str) -> Json | None:
    if step == "[]":
        return schema.get("items")
    for member in members(schema):
        if any(field.get("const") == step for field in follow(document, member).get("properties", {}).values()):
            return member
    field: Json | None = schema.get("properties", {}).get(step)
    return field


def _fields(schema: Json) -> Json:
    if not is_model(schema):
        raise _MismatchError("there is no object with fields")
    fields: Json = schema["properties"]
    return fields


def _raise_if_any(what: str, names: Iterable[str]) -> None:
    """Raise a mismatch if there are names. An edit calls this last, so that its other changes still apply."""
    if listed := ", ".join(sorted(names)):
        raise _MismatchError(f"{what} {listed}")


def _optional(document: Json, schema: Json, names: list[str]) -> None:
    fields = _fields(schema)
    if "required" in schema:
        schema["required"] = [name for name in schema["required"] if name not in names]
    _raise_if_any("there is no field", names - fields.keys())


def _nullable(document: Json, schema: Json, names: list[str]) -> None:
    fields = _fields(schema)
    for name in fields.keys() & names:
        if {"type": "null"} not in members(fields[name]):
            fields[name] = {"anyOf": [fields[name], {"type": "null"}]}
    _raise_if_any("there is no field", names - fields.keys())


def _set_fields(document: Json, schema: Json, fields: Json) -> None:
    _fields(schema).update(fields)


def _add_fields(document: Json, schema: Json, fields: Json) -> None:
    present = _fields(schema)
    schema["properties"] = fields | present
    _raise_if_any("there already is a field", fields.keys() & present.keys())


def _allow_type(document: Json, schema: Json, other: Json) -> None:
    options = [follow(document, option) for option in members(schema) or [schema]]
    if not any(option.get("type") == other["type"] or members(option) for option in options):
        _replace(document, schema, {"anyOf": [dict(schema), other]})


def _add_members(document: Json, schema: Json, added: list[Json]) -> None:
    if not members(schema):
        raise _MismatchError("there is no union")
    tags = [member.get("properties", {}).get("type") for member in members(schema)]
    members(schema).extend(member for member in added if member["properties"]["type"] not in tags)


def _set(document: Json, target: Json, values: Json) -> None:
    target.update(values)


def _replace(document: Json, schema: Json, replacement: Json) -> None:
    schema.clear()
    schema.update(replacement)


def _same_as(document: Json, schema: Json, address: str) -> None:
    _replace(document, schema, {SAME: _locate(document, address)})


def _add_parameters(document: Json, operation: Json, parameters: list[Json]) -> None:
    present = [item["name"] for item in parameters if _has_input(operation, item["name"])]
    added = [{"in": "query", "required": False, **item} for item in parameters if item["name"] not in present]
    operation["parameters"] += added
    _raise_if_any("there already is a parameter", present)


def _require(document: Json, operation: Json, name: str) -> None:
    for parameter in operation["parameters"]:
        if parameter["name"] == name:
            parameter["required"] = True


def _send_default(document: Json, operation: Json, name: str) -> None:
    for parameter in operation["parameters"]:
        if parameter["name"] == name and "default" in parameter["schema"]:
            parameter["x-send-default"] = True


def _add_body(document: Json, operation: Json, fields: Json) -> None:
    schema = {"type": "object", "properties": fields}
    operation.setdefault("requestBody", {"required": False, "content": {"application/json": {"schema": schema}}})


def _retype_parameters(document: Json, operation: Json, change: Json) -> None:
    for parameter in operation["parameters"]:
        if parameter["schema"] == change["from"]:
            parameter["schema"] = dict(change["to"])


def _set_parameter_types(document: Json, operation: Json, schemas: Json) -> None:
    for parameter in operation["parameters"]:
        parameter["schema"] = schemas.get(parameter["name"], parameter["schema"])
    _raise_if_any("there is no parameter", (name for name in schemas if not _has_input(operation, name)))


def _set_reply(document: Json, operation: Json, values: Json) -> None:
    success(operation).update(values)


def _add_responses(document: Json, operation: Json, responses: Json) -> None:
    operation["responses"] = {**responses, **operation["responses"]}


def _set_errors(document: Json, operation: Json, response: Json) -> None:
    """Replace the error responses. Their names are kept in `x-errors` for the change report."""
    declared = {status: media(old)[1] or {} for status, old in operation["responses"].items() if status >= "4"}
    if names := sorted({name for schema in declared.values() for name in _error_names(document, schema)}):
        operation["x-errors"] = names
    operation["responses"].update(dict.fromkeys(declared, response))


def _error_names(document: Json, schema: Json) -> Iterator[str]:
    schema = follow(document, schema)
    for tag in ("name", "_tag"):
        if name := schema.get("properties", {}).get(tag, {}).get("const"):
            yield name
    for member in members(schema):
        yield from _error_names(document, member)


_Edit = Callable[[Json, Json, Any], None]
_SELECTORS = {"reason", "since", "until", "at", "having", "inside", "operations", "except", "taking"}
_SCHEMA_EDITS: dict[str, _Edit] = {
    "optional": _optional,
    "nullable": _nullable,
    "fields": _set_fields,
    "new_fields": _add_fields,
    "members": _add_members,
    "also": _allow_type,
    "set": _set,
    "replace": _replace,
    "same_as": _same_as,
}
_OPERATION_EDITS: dict[str, _Edit] = {
    "set": _set,
    "parameters": _add_parameters,
    "require": _require,
    "send_default": _send_default,
    "body": _add_body,
    "retype": _retype_parameters,
    "parameter_types": _set_parameter_types,
    "reply": _set_reply,
    "responses": _add_responses,
    "errors": _set_errors,
}
