"""Reads an upstream document, and keeps the interface without its descriptions and examples."""

from __future__ import annotations

import gzip
import json
import re
import zlib
from pathlib import Path

from . import ContractError
from .document import Json, routes
from .servers import OPENCODE, OPENCORVUS, Server

# These sets list the keys to keep, so that prose under an unknown key is dropped too.
_CONSTRAINTS = {
    *("$ref", "type", "format", "const", "enum", "default", "required", "pattern", "deprecated"),
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties"),
}
_ONE_SCHEMA = {"items", "additionalProperties", "propertyNames", "not"}
_MANY_SCHEMAS = {"oneOf", "anyOf", "allOf", "prefixItems"}


def server_version(path: Path, given: str | None) -> str:
    """Return the given version, or else the one in the file's name. Upstream never updates the one in the document."""
    if found := re.search(r"[0-9]+\.[0-9]+\.[0-9]+", given or path.name):
        return found[0]
    raise ContractError(f"{given or path.name!r} holds no server version: pass one, as in VERSION=0.0.49")


def server_of(path: Path) -> Server:
    """Return the server that a document describes."""
    return OPENCODE if "/api/info" in _load(path)["paths"] else OPENCORVUS


def _load(path: Path) -> Json:
    try:
        data = path.read_bytes()
        document = json.loads(gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise ContractError(f"cannot read {path} as JSON: {error}") from error
    if not isinstance(document, dict) or "openapi" not in document or not document.get("paths"):
        raise ContractError(f"{path} is not an OpenAPI document: it needs `openapi` and `paths`")
    return document


def read(path: Path) -> Json:
    """Return the paths and schemas of a plain or gzipped document."""
    document = _load(path)
    _check_ids(document)

    paths: Json = {}
    for method, route, operation in routes(document).values():
        paths.setdefault(route, {})[method] = _operation(operation)
    schemas = document.get("components", {}).get("schemas", {})
    return {"paths": paths, "components": {"schemas": {name: _schema(item) for name, item in schemas.items()}}}


def _check_ids(document: Json) -> None:
    seen = set()
    for path, item in document["paths"].items():
        for method, operation in item.items():
            if not isinstance(operation, dict):
                continue
            name = operation.get("operationId", "")
            if not re.fullmatch(r"[A-Za-z][\w-]*(\.[A-Za-z][\w-]*)+", name, re.ASCII) or name in seen:
                raise ContractError(f"{method.upper()} {path} needs a dotted operationId of its own, and has {name!r}")
            seen.add(name)
    if unknown := seen - routes(document).keys():
        raise ContractError(f"unsupported HTTP method on {', '.join(sorted(unknown))}")


def _operation(operation: Json) -> Json:
    kept: Json = {
        "operationId": operation["operationId"],
        "parameters": [
            {
                "name": item["name"],
                "in": item["in"],
                "required": item.get("required", False),
                "schema": _schema(item.get("schema", {})),
            }
            for item in operation.get("parameters", ())
        ],
        "responses": {status: _content(response) for status, response in operation["responses"].items()},
    }
    if body := operation.get("requestBody"):
        kept["requestBody"] = {**_content(body), "required": body.get("required", False)}
    return kept | {flag: True for flag in ("deprecated", "x-websocket") if operation.get(flag)}


def _content(holder: Json) -> Json:
    content = {kind: {"schema": _schema(entry.get("schema", {}))} for kind, entry in holder.get("content", {}).items()}
    return {"content": content} if content else {}


def _schema(schema: Json) -> Json:
    kept: Json = {}
    for key, value in sorted(schema.items()):
        if key in _CONSTRAINTS or (key in _ONE_SCHEMA and isinstance(value, bool)):
            kept[key] = sorted(value) if key == "required" else value
        elif key in _ONE_SCHEMA:
            kept[key] = _schema(value)
        elif key in _MANY_SCHEMAS:
            kept[key] = [_schema(item) for item in value]
        elif key == "properties":
            kept[key] = {name: _schema(item) for name, item in sorted(value.items())}
    if kept.get("propertyNames") == {"type": "string"}:  # every JSON key is a string
        del kept["propertyNames"]
    return kept
