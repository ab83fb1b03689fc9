"""Functions that read the parts of an OpenAPI document."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

SCHEMAS = "#/components/schemas/"
METHODS = ("get", "put", "post", "delete", "patch")


class Route(NamedTuple):
    method: str
    path: str
    operation: Json


def load(path: Path) -> Json:
    document: Json = json.loads(path.read_bytes())
    return document


def dumps(document: Json) -> str:
    return json.dumps(document, indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def version_number(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def routes(document: Json) -> dict[str, Route]:
    """Return every operation, sorted by id."""
    found = {
        item[method]["operationId"]: Route(method, path, item[method])
        for path, item in document["paths"].items()
        for method in METHODS
        if method in item
    }
    return dict(sorted(found.items()))


def ref(name: str) -> Json:
    return {"$ref": SCHEMAS + name}


def ref_name(schema: Json) -> str:
    name: str = schema["$ref"].removeprefix(SCHEMAS)
    return name


def follow(document: Json, schema: Json) -> Json:
    """Return the schema that a reference points to. Any other schema is returned as it is."""
    while "$ref" in schema:
        schema = document["components"]["schemas"][ref_name(schema)]
    return schema


def members(schema: Json) -> list[Json]:
    """Return the alternatives of a union, or an empty list for any other schema."""
    found: list[Json] = schema.get("oneOf") or schema.get("anyOf") or []
    return found


def is_model(schema: Json) -> bool:
    """Return whether this object has declared fields. Any other object is a plain dict."""
    return bool(schema.get("properties"))


def children(schema: Json) -> Iterator[Json]:
    """Yield the schemas directly inside this one."""
    yield from schema.get("properties", {}).values()
    for key in ("items", "additionalProperties", "propertyNames", "not"):
        if isinstance(schema.get(key), dict):
            yield schema[key]
    for key in ("oneOf", "anyOf", "allOf", "prefixItems"):
        yield from schema.get(key, ())


def descend(schema: Json) -> Iterator[Json]:
    """Yield this schema and every schema inside it. References are not followed."""
    yield schema
    for child in children(schema):
        yield from descend(child)


def success(operation: Json) -> Json:
    """Return the response of the operation's first 2xx status."""
    response: Json = operation["responses"][min(status for status in operation["responses"] if status[0] == "2")]
    return response


def media(holder: Json | None) -> tuple[str | None, Json | None]:
    """Return the content type and schema of a request body or a response."""
    for content_type, entry in (holder or {}).get("content", {}).items():
        return content_type, entry.get("schema")
    return None, None


def schema_holders(operation: Json) -> Iterator[Json]:
    """Yield each parameter and media type of an operation that has a `schema`."""
    yield from operation.get("parameters", ())
    for holder in (operation.get("requestBody", {}), *operation["responses"].values()):
        yield from (entry for entry in holder.get("content", {}).values() if "schema" in entry)


def all_schemas(document: Json) -> Iterator[Json]:
    roots = [holder["schema"] for route in routes(document).values() for holder in schema_holders(route.operation)]
    for root in (*document["components"]["schemas"].values(), *roots):
        yield from descend(root)


def body_fields(document: Json, operation: Json) -> Json | None:
    """Return the request body's schema if its fields become keywords, and None if it goes in `body=` or is absent."""
    _, schema = media(operation.get("requestBody"))
    if schema is None:
        return None
    schema = follow(document, schema)
    closed = schema.get("type") == "object" and not isinstance(schema.get("additionalProperties"), dict)
    return schema if closed and "properties" in schema else None
