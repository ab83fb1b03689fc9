"""Rewrites the idioms of Effect, the library that writes OpenCode's document, into the forms that the other steps read.

Nothing here depends on one operation or schema. A change that does is a correction.
"""

from __future__ import annotations

from .document import SCHEMAS, Json, all_schemas, media, members, routes, success

LOCATION = "location[directory]"

_NULL = {"type": "null"}
_NOT_FINITE = {"type": "string", "enum": ["Infinity", "-Infinity", "NaN"]}


def normalize(document: Json) -> None:
    """Rewrite the document in place."""
    _drop_encoded_suffix(document)
    for schema in list(all_schemas(document)):
        _simplify(schema)
    for _, _, operation in routes(document).values():
        for parameter in operation["parameters"]:
            _simplify_parameter(operation, parameter)
        if _is_envelope(media(success(operation))[1] or {}):
            operation["x-envelope"] = True
    for path in [path for path in document["paths"] if path.endswith("/*")]:
        item = document["paths"][path.removesuffix("*") + "{path}"] = document["paths"].pop(path)
        for operation in item.values():
            operation["parameters"].append(
                {"name": "path", "in": "path", "required": True, "schema": {"type": "string"}}
            )
            operation["x-wildcard"] = "path"


def _is_envelope(reply: Json) -> bool:
    """Return whether a reply holds only `data`, and perhaps the location that the request named."""
    return "data" in reply.get("required", ()) and reply["properties"].keys() <= {"data", "location"}


def _drop_encoded_suffix(document: Json) -> None:
    """Effect adds `Encoded` to the name of a schema whose JSON differs from its value in JavaScript."""
    schemas = document["components"]["schemas"]
    renamed = {name: short for name in schemas if (short := name.removesuffix("Encoded")) not in schemas}
    for schema in all_schemas(document):
        if new := renamed.get(schema.get("$ref", "").removeprefix(SCHEMAS)):
            schema["$ref"] = SCHEMAS + new
    document["components"]["schemas"] = {renamed.get(name, name): schema for name, schema in schemas.items()}


def _simplify(schema: Json) -> None:
    if len(schema.get("enum", ())) == 1:
        schema["const"] = schema.pop("enum")[0]
    if schema.get("prefixItems") == [schema.get("items")]:  # a list that cannot be empty, which `minItems` says too
        del schema["prefixItems"]
    if [part.keys() for part in schema.get("allOf", ())] == [{"type", "additionalProperties"}]:
        del schema["allOf"]  # an object that also allows any other field
        schema["additionalProperties"] = {}
    if _NOT_FINITE in members(schema):  # every JavaScript number is declared to allow these
        _drop_member(schema, _NOT_FINITE)


def _simplify_parameter(operation: Json, parameter: Json) -> None:
    if _NULL in members(parameter["schema"]):  # Effect writes null for a value that may be left out
        _drop_member(parameter["schema"], _NULL)
    if parameter["schema"] == {"type": "string", "enum": ["true", "false"]}:
        parameter["schema"] = {"type": "boolean"}
    if parameter["name"] in ("location", LOCATION):
        parameter.update(name=LOCATION, schema={"type": "string"})
        operation["x-default-directory"] = True


def _drop_member(schema: Json, member: Json) -> None:
    members(schema).remove(member)
    if len(members(schema)) == 1:
        schema.update(schema.pop("anyOf")[0])
