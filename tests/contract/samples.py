"""Values that together show every field, union member and enum value of a schema.

Random generation would need thousands of draws to reach the same, in a contract of a thousand models.
"""

import re
from functools import cache

from hypothesis import strategies

from scripts.contract.document import members, ref_name
from tests.contract.document import CONTRACT, draw

_TEXT = 'a/b?c=d&e %41+é"\\\n😀'
_FORMATS = {"uri": "https://server.invalid/a", "date-time": "2026-01-02T03:04:05Z"}
_ANY = [{"a": [1, None]}, "text", 0, False]
_named = {}


def side_by_side(columns):
    """As many rows as the longest column has. The shorter ones repeat."""
    return [[column[row % len(column)] for column in columns] for row in range(max(map(len, columns), default=0))]


def samples(shape, contract=CONTRACT):
    """The first is the smallest. A schema that allows nothing has none."""
    if "$ref" in shape:
        if (key := (contract["info"]["title"], ref_name(shape))) not in _named:
            _named[key] = []  # a schema inside itself is left out
            _named[key] = samples(contract["components"]["schemas"][ref_name(shape)], contract)
        return _named[key]
    if shape.get("not") == {}:
        return []
    if "const" in shape or "enum" in shape:
        return shape.get("enum") or [shape["const"]]
    if members(shape):
        return [value for member in members(shape) for value in samples(member, contract)]
    match shape.get("type"):
        case "object":
            return _objects(shape, contract)
        case "array":
            return _arrays(shape, contract)
        case "string":
            return _strings(shape)
        case "integer" | "number":
            return _numbers(shape)
        case "boolean":
            return [False, True]
        case "null":
            return [None]
        case None:
            return _ANY
    raise AssertionError(f"there are no samples of {shape}")


def _objects(shape, contract):
    fields = {
        name: values for name, field in shape.get("properties", {}).items() if (values := samples(field, contract))
    }
    required, others = shape.get("required", ()), shape.get("additionalProperties")
    if isinstance(others, dict) and (values := samples(others, contract)):
        keys = samples({"type": "string", **shape.get("propertyNames", {})}, contract)
        fields = dict.fromkeys([*required, keys[-1]], values) | fields
    smallest = {name: fields[name][0] for name in required}
    return [smallest, *(dict(zip(fields, row, strict=True)) for row in side_by_side(list(fields.values())))]


def _arrays(shape, contract):
    if "prefixItems" in shape:
        return side_by_side([samples(item, contract) for item in shape["prefixItems"]])
    least = shape.get("minItems", 0)
    items = samples(shape.get("items", {}), contract) if shape.get("maxItems") != 0 else []
    return [[]] * (least == 0) + [[item] * max(least, 1) for item in items]


def _strings(shape):
    least, most = shape.get("minLength", 0), shape.get("maxLength", 10_000)
    if "pattern" in shape:
        return [next(text for text in _matching(shape["pattern"]) if least <= len(text) <= most)]
    if shape.get("format") in _FORMATS:
        return [_FORMATS[shape["format"]]]
    return ["x" * least, _TEXT[:most].ljust(least, "x")]


@cache
def _matching(pattern):
    printable = strategies.characters(min_codepoint=0x21, max_codepoint=0x7E)
    return draw(strategies.from_regex(re.compile(pattern, re.ASCII), fullmatch=True, alphabet=printable), 5)


def _numbers(shape):
    step = 1 if shape["type"] == "integer" else 0.5
    least = shape["exclusiveMinimum"] + step if "exclusiveMinimum" in shape else shape.get("minimum", 0)
    return [least, shape.get("maximum", least + step)]
