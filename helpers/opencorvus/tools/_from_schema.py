"""Checks a tool's arguments against a JSON Schema that the user wrote."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping
from typing import Any

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from ._base import ToolError, needs_instance


class SchemaArguments:
    """Checks input with jsonschema, and hands its properties over as keywords."""

    def __init__(self, name: str, function: Callable[..., object], schema: Mapping[str, Any]) -> None:
        self._name = name
        try:
            self.schema: dict[str, Any] = json.loads(json.dumps(dict(schema), allow_nan=False))
            validator = validator_for(self.schema, default=Draft202012Validator)
            validator.check_schema(self.schema)
            if self.schema.get("type") != "object":
                raise ValueError('its top level must have "type": "object"')
            root = Resource.from_contents(self.schema, default_specification=DRAFT202012)
            _check_references(root, Registry().resolver_with_root(root))
        except SchemaError as error:
            raise ValueError(f"the schema of tool {name!r} is invalid at {error.json_path}: {error.message}") from error
        except (TypeError, ValueError, AttributeError) as error:
            raise ValueError(f"the schema of tool {name!r} is invalid: {error}") from error
        try:
            keywords = dict.fromkeys([*self.schema.get("properties", ()), *self.schema.get("required", ())])
            inspect.signature(function).bind_partial(*[None] * needs_instance(function), **keywords)
        except TypeError as error:
            raise TypeError(f"tool {name!r} must take its schema's properties as keywords, but {error}") from error
        # With no registry given, jsonschema would download a remote $ref.
        self._validator = validator(self.schema, registry=Registry())

    def check(self, given: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        faults = [
            f"{'.'.join(map(str, fault.absolute_path))}: {fault.message}".removeprefix(": ")
            for fault in self._validator.iter_errors(given)
        ]
        if faults:
            raise ToolError(f"Invalid arguments for {self._name}: {'; '.join(faults)}")
        return [], given


def _check_references(resource: Resource[Any], resolver: Any) -> None:
    for keyword in ("$ref", "$dynamicRef"):
        if isinstance(resource.contents, dict) and keyword in resource.contents:
            try:
                resolver.lookup(resource.contents[keyword])
            except Unresolvable:
                raise ValueError(f"{keyword} {resource.contents[keyword]!r} points to nothing inside it") from None
    for inner in resource.subresources():
        _check_references(inner, resolver.in_subresource(inner))
