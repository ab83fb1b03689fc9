"""Checks values against a JSON Schema that the user wrote. No reference is ever fetched from the network."""

from __future__ import annotations

import copy
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import regress
from jsonschema import Draft202012Validator, FormatChecker, SchemaError, ValidationError
from jsonschema.validators import extend, validator_for
from jsonschema_specifications import REGISTRY as META_SCHEMAS  # type: ignore[import-untyped]
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012, specification_with

from .._values.wire import Json

_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_IDENTIFIERS = ("$schema", "$id", "id", "$anchor", "$dynamicAnchor", "$recursiveAnchor")


class JsonSchema:
    """A valid JSON Schema, of the draft that its `$schema` names, or else of 2020-12.

    Args:
        subject: What an error calls the schema, such as "the schema of tool 'add'".

    Raises:
        ValueError: The schema is invalid, or refers to another document.
    """

    def __init__(self, schema: Mapping[str, Any], subject: str) -> None:
        try:
            self.contents: Json = json.loads(json.dumps(dict(schema), allow_nan=False))
            draft: Any = validator_for(self.contents, default=Draft202012Validator)
            draft.check_schema(self.contents, format_checker=_PATTERN_FORMAT)
            self._specification = specification_with(self.contents.get("$schema", ""), default=DRAFT202012)
            self._targets = {id(part): _target(part, resolver) for part, resolver in self._parts(self.contents)}
        except SchemaError as error:
            raise ValueError(f"{subject} is invalid at {error.json_path}: {error.message}") from error
        except (TypeError, ValueError, AttributeError) as error:
            raise ValueError(f"{subject} is invalid: {error}") from error
        self._validator = extend(draft, {"pattern": _check_pattern})  # type: ignore[no-untyped-call]

    def faults(self, value: Any) -> list[str]:
        """Return a sentence for each way in which a value breaks the schema."""
        schema = copy.deepcopy(self.contents)
        for part, _ in list(self._parts(schema)):
            if part.get("$schema") == self.contents.get("$schema"):
                part.pop("$schema", None)  # jsonschema would check such a part with its own `pattern` keyword.
            if "patternProperties" in part:
                part["patternProperties"] = _spelled_out(part["patternProperties"], set(_keys_in(value)))
        # With no registry given, jsonschema would download a remote $ref.
        return [
            f"{'.'.join(map(str, fault.absolute_path))}: {fault.message}".removeprefix(": ")
            for fault in self._validator(schema, registry=META_SCHEMAS).iter_errors(value)
        ]

    def movable(self) -> tuple[Json, Json]:
        """Return a copy that can be put inside another schema, and the `$defs` that the other schema then needs.

        Every reference in the copy has the form `#/$defs/name`, which is the only one that models and servers follow.
        """
        names: dict[int, str] = {}
        definitions: Json = {}

        def rewrite(value: Any) -> Any:
            if isinstance(value, list):
                return [rewrite(item) for item in value]
            if not isinstance(value, dict):
                return value
            if id(value) not in self._targets:  # This is data, or a map from names to schemas.
                return {key: rewrite(item) for key, item in value.items()}
            dropped = (*_REFERENCES, *_IDENTIFIERS, "$defs", "definitions")
            result = {key: rewrite(item) for key, item in value.items() if key not in dropped}
            target = self._targets[id(value)]
            if id(target) not in self._targets:  # There is no reference, or it leads to `true` or to a meta-schema.
                return result
            if id(target) not in names:
                name = names[id(target)] = f"part{len(names) + 1}"
                definitions[name] = rewrite(target)
            return result | {"$ref": f"#/$defs/{names[id(target)]}"}

        return rewrite(self.contents), definitions

    def _parts(self, schema: Json) -> Iterator[tuple[Json, Any]]:
        """Yield a schema and each schema inside it, with the resolver for its references."""
        root = self._specification.create_resource(schema)
        waiting, seen = [(root, META_SCHEMAS.resolver_with_root(root))], set()
        own = {id(each) for each in _objects_in(schema)}
        while waiting:
            resource, resolver = waiting.pop()
            if id(part := resource.contents) in own and id(part) not in seen:
                seen.add(id(part))
                yield part, resolver
                waiting += [(inner, resolver.in_subresource(inner)) for inner in resource.subresources()]
                # A reference may also lead to a place that no keyword names, such as OpenAPI's `components`.
                if isinstance(target := _target(part, resolver), dict):
                    waiting.insert(0, (self._specification.create_resource(target), resolver))


def _target(part: Json, resolver: Any) -> Any:
    """Return the schema that a part refers to, or None if it has no reference."""
    targets = []
    for keyword in filter(part.__contains__, _REFERENCES):
        try:
            targets.append(resolver.lookup(part[keyword]).contents)
        except Unresolvable:
            raise ValueError(f"{keyword} {part[keyword]!r} points to nothing inside it") from None
    return targets[0] if targets else None


def _objects_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _objects_in(item)


def _keys_in(value: Any) -> Iterator[str]:
    return (key for each in _objects_in(value) for key in each)


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> regress.Regex | re.Pattern[str]:
    """Compile a pattern as JavaScript, as JSON Schema says. One that only Python can read is compiled as Python."""
    with suppress(regress.RegressError):
        return regress.Regex(pattern, "u")
    with suppress(re.error):
        return re.compile(pattern)
    return regress.Regex(pattern)


def _matches(pattern: str, text: str) -> bool:
    compiled = _compiled(pattern)
    if isinstance(compiled, re.Pattern):
        return compiled.search(text) is not None
    return compiled.find(text.encode(errors="replace").decode()) is not None


def _check_pattern(validator: object, pattern: str, value: object, schema: Json) -> Iterator[ValidationError]:
    if isinstance(value, str) and not _matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _spelled_out(schemas: Json, keys: set[str]) -> Json:
    """Return `patternProperties` with a list of the matching keys in place of each pattern that Python misreads.

    jsonschema gives these patterns to Python's `re` in three of its keywords, and has no setting for another engine.
    """

    def spell(number: int, pattern: str) -> str:
        matching = {key for key in keys if _matches(pattern, key)}
        with suppress(re.error):
            if matching == {key for key in keys if re.search(pattern, key)}:
                return pattern
        return rf"(?#{number})^(?:{'|'.join(map(re.escape, sorted(matching))) if matching else '(?!)'})\Z"

    return {spell(number, pattern): schema for number, (pattern, schema) in enumerate(schemas.items())}


_PATTERN_FORMAT = FormatChecker(())
_PATTERN_FORMAT.checks("regex", regress.RegressError)(lambda text: not isinstance(text, str) or bool(_compiled(text)))
