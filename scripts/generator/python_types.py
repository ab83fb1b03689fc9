"""Builds the Python annotation of a schema, and the expression that decodes it."""

from __future__ import annotations

from scripts.contract.document import Json, follow, is_model, members, ref_name
from scripts.contract.identifiers import snake

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_TESTS = {
    "string": "type({}) is str",
    "integer": "type({}) in NUMBER",
    "number": "type({}) in NUMBER",
    "boolean": "type({}) is bool",
    "null": "{} is None",
    "array": "type({}) is list",
    "object": "type({}) is dict",
}


class Types:
    def __init__(self, contract: Json) -> None:
        self._contract = contract

    def alternatives(self, schema: Json) -> list[Json]:
        """Return the allowed types, with at most one array and one object. An empty list means any JSON."""
        options = members(schema) or [schema]
        kinds = [self._kind(option) for option in options]
        if None in kinds:
            return []
        return [
            {"type": kind} if kind in ("array", "object") and kinds.count(kind) > 1 else option
            for option, kind in zip(options, kinds, strict=True)
        ]

    def nullable(self, schema: Json) -> bool:
        options = self.alternatives(schema)
        return not options or any(option.get("type") == "null" for option in options)

    def annotation(self, schema: Json, *, argument: bool = False, optional: bool = False) -> str:
        """Return the annotation. An argument also accepts a dict for a model, and any sequence for a list."""
        parts = [part for option in self.alternatives(schema) for part in self._parts(option, argument)]
        if not parts:
            return "Any"
        parts = sorted(dict.fromkeys([*parts, *(["None"] * optional)]), key=lambda part: part == "None")
        return " | ".join(parts)

    def decoder(self, schema: Json, value: str, where: str, *, optional: bool = False, nested: bool = False) -> str:
        """Return an expression that checks and decodes the variable `value`. `where` names it in an error."""
        options = self.alternatives(schema)
        if not options:
            return value
        if "$ref" in schema and (nested or is_model(follow(self._contract, schema))):
            call = self._decode(schema, value, where)  # the called decoder checks the type itself
            return f"None if {value} is None else {call}" if optional else call
        tests: dict[str, dict[str, None]] = {}
        for option in (*options, *[{"type": "null"}] * optional):
            tests.setdefault(self._decode(option, value, where), {})[_TESTS[str(self._kind(option))].format(value)] = (
                None
            )
        cases = "".join(f"{result} if {' or '.join(test)} else " for result, test in tests.items())
        return f"{cases}mismatch({value}, {where!r})"

    def _kind(self, schema: Json) -> str | None:
        return "object" if "$ref" in schema else schema.get("type")

    def _parts(self, schema: Json, argument: bool) -> list[str]:
        if "$ref" in schema:
            return [f"_models.{ref_name(schema)}", *["Mapping[str, Any]"] * argument]
        if schema["type"] == "array":
            return [f"{'Sequence' if argument else 'list'}[{self.annotation(_items(schema), argument=argument)}]"]
        if schema["type"] == "object":
            return [f"{'Mapping' if argument else 'dict'}[str, {self.annotation(_items(schema), argument=argument)}]"]
        plain = _SCALARS[schema["type"]]
        if plain in ("str", "bool") and "const" in schema:
            return [f"Literal[{schema['const']!r}]"]
        if plain == "str" and "enum" in schema:  # `str` is allowed too, for the values of a newer server
            return [f"Literal[{', '.join(map(repr, schema['enum']))}]", plain]
        return [plain]

    def _decode(self, schema: Json, value: str, where: str) -> str:
        if "$ref" in schema:
            if is_model(follow(self._contract, schema)):
                return f"_models.{ref_name(schema)}.from_dict({value})"
            return f"_unions.{snake(ref_name(schema))}({value})"
        if schema["type"] not in ("array", "object"):
            return f"cast(Any, {value})" if isinstance(schema.get("const"), str | bool) else value
        item = "item" if value == "value" else f"{value}_"
        decoded = self.decoder(_items(schema), item, where, nested=True)
        if decoded == item:
            return value
        if schema["type"] == "array":
            return f"[{decoded} for {item} in {value}]"
        return f"{{key: {decoded} for key, {item} in {value}.items()}}"


def _items(schema: Json) -> Json:
    inner = schema.get("items" if schema["type"] == "array" else "additionalProperties")
    return inner if isinstance(inner, dict) else {}
