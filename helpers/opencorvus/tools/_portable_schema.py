"""Rewrites a tool's schema so that every provider accepts it, and undoes what providers change in its input.

Google's adapter drops `$ref` and turns every enum into strings. OpenAI's strict mode makes an optional field required
and nullable. The servers are JavaScript, which rounds an integer that is longer than 53 bits.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from .._values.wire import Json
from ._base import ToolError

_MAX_SAFE_INTEGER = 2**53 - 1
_LONG_DIGITS = re.compile("-?[0-9]{16,100}")
_MAX_INLINED_REFS = 200  # This limits one schema, because types that share other types can multiply its size.
_MAX_RECURSION = 2  # A type that contains itself is expanded this many times.
_SCHEMA_MAP_KEYWORDS = ("properties", "patternProperties", "$defs", "definitions")
_SUBSCHEMA_KEYWORDS = ("items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf")
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}


def each_part(schema: Any, change: Callable[[Json], Json]) -> Any:
    """Return a copy of a schema with `change` applied to the schemas directly inside it."""
    if not isinstance(schema, dict):
        return schema

    def apply(part: Any) -> Any:
        return [*map(apply, part)] if isinstance(part, list) else change(part) if isinstance(part, dict) else part

    named = {
        key: {name: apply(part) for name, part in schema[key].items()} for key in _SCHEMA_MAP_KEYWORDS if key in schema
    }
    return schema | named | {key: apply(schema[key]) for key in _SUBSCHEMA_KEYWORDS if key in schema}


def inlined(root: Json) -> Json:
    """Return the schema with its references inlined. A reference that must stay gets its target's `type`."""
    count = 0

    def expand(schema: Json, path: tuple[str, ...]) -> Json:
        nonlocal count
        if (target := _ref_target(schema, root)) is not None:
            if path.count(schema["$ref"]) >= _MAX_RECURSION or (count := count + 1) > _MAX_INLINED_REFS:
                return {key: target[key] for key in ("type",) if key in target} | schema
            return expand(target | _without(schema, "$ref"), (*path, schema["$ref"]))
        schema = dict(
            each_part(_without(schema, "discriminator", "$defs", "definitions"), lambda part: expand(part, path))
        )
        if isinstance(items := schema.get("items"), dict) and "type" not in items:
            # For Gemini, a server takes items with no type of their own for strings.
            kinds = [branch.get("type") for branch in _branches(items)]
            if kinds and kinds[0] and kinds.count(kinds[0]) == len(kinds):
                schema["items"] = items | {"type": kinds[0]}
        return schema

    expanded = expand(root, ())
    kept = {key: root[key] for key in ("$defs", "definitions") if key in root}
    return expanded | kept if re.search(r'"\$(dynamicR|r)ef"', json.dumps(expanded)) else expanded


def tolerant(schema: Json) -> Json:
    """Widen a schema to accept the values that `restored` can convert back, for a server that checks input."""
    result: Json = each_part(schema, tolerant)
    for name, part in result.get("properties", {}).items():
        if name not in schema.get("required", ()) and not _could_match(None, part, {}):
            result["properties"][name] = {"anyOf": [part, {"type": "null"}]}
    if as_strings := [json.dumps(option) for option in schema.get("enum", ()) if not isinstance(option, str | None)]:
        return {"anyOf": [result, {"type": "string", "enum": as_strings}]}
    return result


def restored(value: Any, schema: Any, root: Json, where: str = "") -> Any:
    """Undo a provider's changes to a value. Raise `ToolError` for an integer that may have been rounded."""
    schema = _resolved(schema, root)
    if branches := [branch for branch in _branches(schema) if _could_match(value, branch, root)]:
        if isinstance(value, int | float) and any(
            _resolved(branch, root).get("type") == "number" for branch in branches
        ):
            return value
        readings = [restored(value, branch, root, where) for branch in branches]
        return value if value in readings else readings[0]
    if isinstance(value, dict):
        fields, others = schema.get("properties", {}), schema.get("additionalProperties")
        optional = fields.keys() - schema.get("required", ())
        return {
            name: restored(item, fields.get(name, others), root, f"{where}.{name}")
            for name, item in value.items()
            if item is not None or name not in optional or _could_match(None, fields[name], root)
        }
    if isinstance(value, list):
        first = schema.get("prefixItems", ())
        parts = (first[at] if at < len(first) else schema.get("items") for at in range(len(value)))
        return [
            restored(item, part, root, f"{where}.{at}")
            for at, (item, part) in enumerate(zip(value, parts, strict=True))
        ]
    kinds = _json_types(schema)
    if isinstance(value, str):
        if "string" not in kinds and "integer" in kinds and _LONG_DIGITS.fullmatch(value):
            return int(value)
        options = _enum_values(schema) or ()
        return value if value in options else next((each for each in options if json.dumps(each) == value), value)
    is_integer = isinstance(value, int) or (isinstance(value, float) and "integer" in kinds)
    if is_integer and "number" not in kinds and abs(value) > _MAX_SAFE_INTEGER:
        raise ToolError(f"{where[1:]}: an integer this long is rounded on the way. Send its digits as a JSON string.")
    return value


def _could_match(value: object, schema: Any, root: Json) -> bool:
    """Return True if the restored value could match the schema.

    The check goes only deep enough to tell the members of a union apart.
    """
    schema = _resolved(schema, root)
    if branches := _branches(schema):
        return any(_could_match(value, branch, root) for branch in branches)
    if (options := _enum_values(schema)) is not None:
        return value in options or any(json.dumps(option) == value for option in options)
    kinds, kind = _json_types(schema), _TYPES.get(type(value), "null")
    if isinstance(value, dict):
        tags = {
            name: part for name, part in schema.get("properties", {}).items() if _enum_values(_resolved(part, root))
        }
        tagged = all(value.get(name) is None or _could_match(value[name], part, root) for name, part in tags.items())
        if not (tagged and value.keys() >= set(schema.get("required", ()))):
            return False
    if "integer" in kinds and (kind == "number" or (isinstance(value, str) and _LONG_DIGITS.fullmatch(value))):
        return True
    return not kinds or kind in kinds or (kind == "integer" and "number" in kinds)


def _ref_target(schema: Json, root: Json) -> Json | None:
    """Return the schema that a reference within the same document points to."""
    reference = schema.get("$ref")
    if not (isinstance(reference, str) and reference.startswith("#/")):
        return None
    steps = (unquote(step).replace("~1", "/").replace("~0", "~") for step in reference[2:].split("/"))
    target: Any = root
    for step in steps:
        target = target.get(step) if isinstance(target, dict) else None
    return target if isinstance(target, dict) else None


def _resolved(schema: Any, root: Json) -> Json:
    return (_ref_target(schema, root) or {}) | schema if isinstance(schema, dict) else {}


def _without(schema: Json, *keys: str) -> Json:
    return {key: value for key, value in schema.items() if key not in keys}


def _branches(schema: Json) -> list[Json]:
    return [branch for branch in (*schema.get("anyOf", ()), *schema.get("oneOf", ())) if isinstance(branch, dict)]


def _enum_values(schema: Json) -> list[Any] | None:
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _json_types(schema: Json) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)
