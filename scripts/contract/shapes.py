"""Converts schemas to shapes, so that equal schemas can be recognised.

A shape is a schema whose references are resolved and whose unions have one form. A union of objects is always `oneOf`,
and `anyOf` only joins different JSON types, as in "a string or null". A shape's `title` is its original name, if any.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from typing import Any

from . import ContractError
from .corrections import SAME
from .document import Json, is_model, members, ref_name

_NOT_SHAPE = ("title", "x-python-names")


def rebuild(schema: Json, change: Callable[[Json], Any]) -> Json:
    """Return a copy of the schema in which `change` has replaced each schema directly inside it."""
    built = dict(schema)
    for key, value in schema.items():
        if key == "properties":
            built[key] = {name: change(field) for name, field in sorted(value.items())}
        elif key in ("items", "additionalProperties", "propertyNames", "not") and isinstance(value, dict):
            built[key] = change(value)
        elif key in ("oneOf", "anyOf", "allOf", "prefixItems"):
            built[key] = [change(item) for item in value]
    return built


def is_named(shape: Json) -> bool:
    """Return whether the shape gets a name. An object with fields becomes a class, and a union of them an alias."""
    return is_model(shape) or "oneOf" in shape


def tag_of(objects: list[Json]) -> str | None:
    """Return the field whose constant value tells these objects apart, if there is one."""
    for name in sorted(objects[0].get("required", ()), key=lambda name: (name != "type", name)):
        values = [item["properties"][name].get("const") for item in objects if name in item.get("required", ())]
        if all(isinstance(value, str) for value in values) and len(set(values)) == len(objects):
            return str(name)
    return None


class Shapes:
    """Resolves the schemas of one document."""

    def __init__(self, document: Json) -> None:
        self._schemas: Json = document["components"]["schemas"]
        self._titles = {id(schema): name for name, schema in self._schemas.items()}
        # Each entry keeps the object whose id is its key, so that Python cannot reuse that id.
        self._resolved: dict[int, tuple[Json, Json]] = {}
        self._digests: dict[int, tuple[Json, str]] = {}

    def resolve(self, schema: Json) -> Json:
        if SAME in schema:
            return self.resolve(schema[SAME])
        if "$ref" in schema:
            if ref_name(schema) not in self._schemas:
                raise ContractError(f"the document refers to {schema['$ref']}, which it does not define")
            return self.resolve(self._schemas[ref_name(schema)])
        if id(schema) not in self._resolved:
            self._resolved[id(schema)] = schema, {}  # a recursive reference accepts any JSON
            shape = self._normal(rebuild(schema, self.resolve))
            if title := self._titles.get(id(schema)):
                shape = _titled(shape, title)
            self._resolved[id(schema)] = schema, shape
        return self._resolved[id(schema)][1]

    def digest(self, shape: Json) -> str:
        """Return a hash that is equal for shapes that differ only in their names."""
        if id(shape) not in self._digests:
            facts = {key: value for key, value in shape.items() if key not in _NOT_SHAPE}
            text = json.dumps(rebuild(facts, self.digest), sort_keys=True)
            self._digests[id(shape)] = shape, hashlib.sha256(text.encode()).hexdigest()
        return self._digests[id(shape)][1]

    def _normal(self, shape: Json) -> Json:
        shape.pop("discriminator", None)
        if shape.get("required") == []:
            del shape["required"]
        if isinstance(shape.get("type"), list):
            shape = {"anyOf": [{**shape, "type": kind} for kind in shape["type"]]}
        if "allOf" in shape:
            raise ContractError("`allOf` is not supported: add a correction that replaces it with a single schema")
        if not members(shape):
            return shape

        leaves = list({self.digest(leaf): leaf for leaf in _leaves(shape)}.values())
        objects = [leaf for leaf in leaves if is_model(leaf)]
        rest = {key: value for key, value in shape.items() if key not in ("oneOf", "anyOf")}
        if len(objects) > 1:
            inner = [member for member in members(shape) if member.get("oneOf") == objects]
            leaves = [inner[0] if inner else {"oneOf": objects}, *(leaf for leaf in leaves if not is_model(leaf))]
        return leaves[0] if len(leaves) == 1 else {**rest, "anyOf": leaves}


def _leaves(shape: Json) -> list[Json]:
    return [leaf for member in members(shape) for leaf in _leaves(member)] or [shape]


def _titled(shape: Json, title: str) -> Json:
    return {"title": title, **shape} if is_named(shape) else shape
