"""Applying `corrections.yaml`, whose first lines describe the format."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from . import ContractError
from .document import Json, descend, follow, is_model, media, members, routes, schema_holders, success

# Marks a schema as standing for another one. `shapes.resolve` follows it.
SAME = "$same"


class _MismatchError(Exception):
    """The document is not as a correction expects."""


def apply(document: Json, corrections: list[Json], version: str) -> None:
    """Correct the document in place. A correction for this version that changes nothing is an error."""
    for correction in corrections:
        if not correction.get("reason"):
            raise ContractError(f"this correction gives no reason: {correction}")
        if not _is_for(correction, version):
            continue
        try:
            _apply(document, correction)
        except _MismatchError as error:
            raise ContractError(
                f"a correction does not apply to {version}: {error}.\n  Its reason: {correction['reason']}\n"
                "  Update it in scripts/contract/corrections.yaml, or limit it with `since` or `until`."
            ) from None


def _is_for(correction: Json, version: str) -> bool:
    def number(text: str) -> list[int]:
        return [int(part) for part in text.split(".")]

    return number(correction.get("since", version)) <= number(version) <= number(correction.get("until", version))


def _apply(document: Json, correction: Json) -> None:
    known = _OPERATION_EDITS if "operations" in correction else _SCHEMA_EDITS
    edits = {key: value for key, value in correction.items() if key not in _SELECTORS}
    if unknown := edits.keys() - known.keys():
        raise _MismatchError(f"unknown edit {', '.join(sorted(unknown))}")
    for label, targets in _select(document, correction):
        for key, value in edits.items():
            changed = False
            for target in targets:
                before = copy.deepcopy(target)
                known[key](document, target, copy.deepcopy(value))
                changed |= target != before
            if not changed:
                raise _MismatchError(f"`{key}` changes nothing in {label}")


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def _select(document: Json, correction: Json) -> Iterator[tuple[str, list[Json]]]:
    """Groups of targets. Each edit must change at least one target of each group."""
    if "at" in correction:
        yield from ((address, [_locate(document, address)]) for address in _listed(correction["at"]))
    elif "having" in correction:
        fields = set(correction["having"])
        found = [schema for schema in _all_schemas(document) if fields <= schema.get("properties", {}).keys()]
        if inside := correction.get("inside"):
            found = [_walk(document, schema, inside.split("/"), inside) for schema in found]
        yield f"the objects that have {', '.join(sorted(fields))}", found
    elif correction["operations"] == "*":
        skipped = [_operation(document, name) for name in correction.get("except", ())]
        found = [route.operation for route in routes(document).values() if route.operation not in skipped]
        if name := correction.get("taking"):
            found = [operation for operation in found if _takes(operation, name)]
        yield "any operation", found
    else:
        yield from ((name, [_operation(document, name)]) for name in _listed(correction["operations"]))


def _takes(operation: Json, name: str) -> bool:
    return name in operation or any(item["name"] == name for item in operation["parameters"])


def _all_schemas(document: Json) -> Iterator[Json]:
    roots = [holder["schema"] for route in routes(document).values() for holder in schema_holders(route.operation)]
    for root in (*document["components"]["schemas"].values(), *roots):
        yield from descend(root)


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


def _fields(schema: Json, names: Iterable[str]) -> Json:
    if not is_model(schema):
        raise _MismatchError("the target is not an object with fields")
    if missing := set(names) - schema["properties"].keys():
        raise _MismatchError(f"there is no field {', '.join(sorted(missing))}")
    fields: Json = schema["properties"]
    return fields


def _optional(document: Json, schema: Json, names: list[str]) -> None:
    _fields(schema, names)
    if "required" in schema:
        schema["required"] = [name for name in schema["required"] if name not in names]


def _nullable(document: Json, schema: Json, names: list[str]) -> None:
    fields = _fields(schema, names)
    for name in names:
        if {"type": "null"} not in members(fields[name]):
            fields[name] = {"anyOf": [fields[name], {"type": "null"}]}


def _set_fields(document: Json, schema: Json, fields: Json) -> None:
    _fields(schema, ()).update(fields)


def _add_fields(document: Json, schema: Json, fields: Json) -> None:
    if present := fields.keys() & _fields(schema, ()).keys():
        raise _MismatchError(f"there already is a field {', '.join(sorted(present))}")
    _set_fields(document, schema, fields)


def _also(document: Json, schema: Json, other: Json) -> None:
    options = [follow(document, option) for option in members(schema) or [schema]]
    if not any(option.get("type") == other["type"] or members(option) for option in options):
        _replace(document, schema, {"anyOf": [dict(schema), other]})


def _add_members(document: Json, schema: Json, added: list[Json]) -> None:
    if not members(schema):
        raise _MismatchError("the target is not a union")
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
    for parameter in parameters:
        if _takes(operation, parameter["name"]):
            raise _MismatchError(f"{operation['operationId']} already takes {parameter['name']}")
        operation["parameters"].append({"in": "query", "required": False, **parameter})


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


def _set_reply(document: Json, operation: Json, values: Json) -> None:
    success(operation).update(values)


def _add_responses(document: Json, operation: Json, responses: Json) -> None:
    operation["responses"] = {**responses, **operation["responses"]}


def _set_errors(document: Json, operation: Json, response: Json) -> None:
    """The names of the declared errors stay in `x-errors`, for the change report."""
    declared = {status: media(old)[1] or {} for status, old in operation["responses"].items() if status >= "4"}
    if names := sorted({name for schema in declared.values() for name in _error_names(document, schema)}):
        operation["x-errors"] = names
    operation["responses"].update(dict.fromkeys(declared, response))


def _error_names(document: Json, schema: Json) -> Iterator[str]:
    schema = follow(document, schema)
    if name := schema.get("properties", {}).get("name", {}).get("const"):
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
    "also": _also,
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
    "reply": _set_reply,
    "responses": _add_responses,
    "errors": _set_errors,
}
