"""Turns OpenCode's `events.yaml`, whose first lines describe the format, into schemas."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .document import Json, descend, ref, routes

_JSON_TYPES = ("string", "number", "boolean", "object", "null")


def add_schemas(document: Json, events: Json) -> Iterator[str]:
    """Add the unions `Event` and `SessionLogEntry`, and yield a message for each way in which the file does not fit."""
    schemas = document["components"]["schemas"]
    known, missing = {*schemas, *events["shared"]}, set()

    def expand(shape: Any) -> Json:
        if isinstance(shape, list):
            return {"type": "array", "items": expand(shape[0])}
        if shape in _JSON_TYPES:
            return {"type": shape}
        if isinstance(shape, str):
            missing.update({shape} - known - {"any"})
            return ref(shape) if shape in known else {}
        if "enum" in shape or "const" in shape:
            return {"type": "string", **shape}
        if "anyOf" in shape:
            return {"anyOf": [expand(member) for member in shape["anyOf"]]}
        return {
            "type": "object",
            "properties": {name.removesuffix("?"): expand(field) for name, field in shape.items()},
            "required": sorted(name for name in shape if not name.endswith("?")),
        }

    def frames(section: str, **fields: str) -> Json:
        common = events["envelope"] | fields
        return {name: common | {"type": {"const": name}, "data": data} for name, data in events[section].items()}

    durable = frames("durable", durable="EventSequence")
    streamed = durable | frames("transient")
    logged = [frame for name, frame in durable.items() if name.startswith("session.")]
    logged += frames("log_only", durable="EventSequence").values()
    schemas.update({name: expand(shape) for name, shape in events["shared"].items()})
    schemas["Event"] = expand({"anyOf": [events["greeting"], *streamed.values()]})
    schemas["SessionLogEntry"] = expand({"anyOf": [events["end_of_log"], *logged]})

    for name in sorted(missing):
        yield f"events.yaml: the document has no schema {name}, so the fields of that type accept any JSON"
    for name in sorted(_declared_types(document) - streamed.keys()):
        yield f"events.yaml: the event {name} has no shape, so it is read as `Unknown`"


def _declared_types(document: Json) -> set[str]:
    """Return the event types by which a subscriber can filter, which is the only place where the document has them."""
    route = routes(document).get("event.subscribe")
    filters = [item["schema"] for item in route.operation["parameters"] if item["name"] == "types"] if route else []
    return {name for root in filters for schema in descend(root) for name in schema.get("enum", ())}
