"""Keeping released programs working: what upstream removes stays, deprecated, and what it starts to require stays
optional in Python."""

from __future__ import annotations

import copy

from .document import Json, body_fields, demanded, is_model, ref_name, routes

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
        _retain_parameters(operation["parameters"], old["parameters"])
        if "requestBody" in old and "requestBody" not in operation:
            operation["requestBody"] = {**old["requestBody"], "required": False, "x-removed": True}
        elif fields := body_fields(document, operation):
            _retain_fields(fields, body_fields(released, old) or {"properties": {}})


def _retain_parameters(parameters: list[Json], released: list[Json]) -> None:
    old = {(item["in"], item["name"]): item for item in released if item["in"] != "path"}
    for item in parameters:
        before = old.pop((item["in"], item["name"]), {"required": False})
        if item["required"] and item["in"] != "path" and (not before["required"] or "x-required-later" in before):
            item["x-required-later"] = True
    parameters += [{**item, **REMOVED, "required": False} for item in old.values()]


def _retain_fields(schema: Json, old: Json) -> None:
    if later := sorted(set(schema.get("required", ())) - demanded(old)):
        schema["x-required-later"] = later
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
                union.setdefault("x-removed-members", []).append(ref_name({"$ref": target}))
