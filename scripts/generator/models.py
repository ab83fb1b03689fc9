"""Describes each schema for the model and union templates."""

from __future__ import annotations

import re
from dataclasses import dataclass

from scripts.contract.document import Json, follow, is_model, members, ref_name
from scripts.contract.identifiers import python_name, snake

from .python_types import Types

_BUILTINS = {"bool", "dict", "float", "int", "list", "str"}

Shape = tuple[list[str], Json]
"""A model's required fields, and its constant fields with their values."""


@dataclass
class Field:
    name: str
    wire: str
    annotation: str
    default: str | None
    decoder: str
    sends_null: bool
    deprecated: bool


@dataclass
class Model:
    name: str
    module: str
    fields: list[Field]
    type_from: str | None
    deprecated: bool


@dataclass
class Union:
    name: str
    module: str
    members: list[str]
    tag: str | None
    # Without a tag, this maps each class to its shape. With one, it maps each tag value to a class, or to the shapes
    # of the classes that share that value.
    table: Json
    deprecated: bool


def describe(contract: Json) -> tuple[dict[str, Model], dict[str, Union]]:
    schemas = sorted(contract["components"]["schemas"].items())
    return (
        {name: _model(Types(contract), name, schema) for name, schema in schemas if is_model(schema)},
        {name: _union(contract, name, schema) for name, schema in schemas if not is_model(schema)},
    )


def _model(types: Types, name: str, schema: Json) -> Model:
    fields = []
    for wire, field in sorted(schema["properties"].items()):
        optional = wire not in schema.get("required", ())
        attribute = python_name(schema, wire)
        tag = repr(field["const"]) if isinstance(field.get("const"), str) else None
        annotation = types.annotation(field, optional=optional)
        decoder = types.decoder(field, "value", f"{name}.{attribute}", optional=optional)
        default, sends_null = "None" if optional else tag, not optional and types.nullable(field)
        fields.append(Field(attribute, wire, annotation, default, decoder, sends_null, "deprecated" in field))
    # In a class body, a field called `list` hides the builtin from the annotations.
    for hidden in _BUILTINS & {field.name for field in fields}:
        for item in fields:
            item.annotation = re.sub(rf"(?<![\w.']){hidden}\b(?!')", f"builtins.{hidden}", item.annotation)
    fields.sort(key=lambda field: (field.default == "None", field.name not in ("id", "type")))
    return Model(name, snake(name), fields, schema.get("x-type-from"), "deprecated" in schema)


def _union(contract: Json, name: str, schema: Json) -> Union:
    shapes = {ref_name(member): _shape(follow(contract, member)) for member in members(schema)}
    tag: str | None = None
    table: Json = shapes
    if tags := schema.get("discriminator"):
        tag = tags["propertyName"]
        table = {value: ref_name({"$ref": target}) for value, target in tags["mapping"].items()}
    elif all("type" in required and isinstance(fixed.get("type"), str) for required, fixed in shapes.values()):
        tag, table = "type", _by_type(shapes)
    return Union(name, snake(name), list(shapes), tag, table, "deprecated" in schema)


def _shape(model: Json) -> Shape:
    constants = {key: field["const"] for key, field in model["properties"].items() if "const" in field}
    return sorted(model.get("required", ())), constants


def _by_type(shapes: dict[str, Shape]) -> Json:
    """Group members of which some share a `type`, so that a decoder has to compare only those."""
    groups: dict[str, dict[str, Shape]] = {}
    for name, (required, constants) in shapes.items():
        groups.setdefault(constants["type"], {})[name] = required, constants
    return {value: group if len(group) > 1 else next(iter(group)) for value, group in groups.items()}
