"""Keeping what upstream has removed since the release, marked as deprecated, so that programs keep working."""

from __future__ import annotations

import copy

from .document import Json, body_fields, is_model, routes

REMOVED = {"deprecated": True, "x-removed": True}


def retain(document: Json, released: Json) -> None:
    released = copy.deepcopy(released)
    schemas = document["components"]["schemas"]
    for name, old in released["components"]["schemas"].items():
        if name not in schemas:
            schemas[name] = {**old, **REMOVED}
        elif is_model(old):
            _retain_fields(schemas[name], old)
        else:
            _retain_members(schemas[name], old)

    current = routes(document)
    for name, (method, path, old) in routes(released).items():
        if name not in current:
            # After a rename the route is taken, and a fragment keeps the old id's entry apart.
            taken = method in document["paths"].get(path, ())
            document["paths"].setdefault(f"{path}#{name}" if taken else path, {})[method] = {**old, **REMOVED}
            continue
        operation = current[name].operation
        present = {(item["in"], item["name"]) for item in operation["parameters"]}
        operation["parameters"] += [
            {**item, **REMOVED, "required": False}
            for item in old["parameters"]
            if (item["in"], item["name"]) not in present and item["in"] != "path"
        ]
        if "requestBody" in old and "requestBody" not in operation:
            operation["requestBody"] = {**old["requestBody"], "required": False, "x-removed": True}
        elif (fields := body_fields(document, operation)) and (old_fields := body_fields(released, old)):
            _retain_fields(fields, old_fields)


def _retain_fields(schema: Json, old: Json) -> None:
    for name, field in old["properties"].items():
        if name not in schema["properties"]:
            # Beside `$ref` the marks would be lost on readers that follow the reference.
            schema["properties"][name] = {**({"anyOf": [field]} if "$ref" in field else field), **REMOVED}


def _retain_members(union: Json, old: Json) -> None:
    tags, old_tags = union.get("discriminator"), old.get("discriminator")
    if tags and old_tags and tags["propertyName"] == old_tags["propertyName"]:
        for tag, target in old_tags["mapping"].items():
            if tag not in tags["mapping"]:
                tags["mapping"][tag] = target
                union["oneOf"].append({"$ref": target})
