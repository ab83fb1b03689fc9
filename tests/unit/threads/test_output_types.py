import datetime
import socket
from dataclasses import dataclass
from typing import Literal, TypedDict

import jsonschema
import pytest
from pydantic import BaseModel, ConfigDict, Field, RootModel

from opencorvus import ToolError
from opencorvus._values.results import ToolCall
from opencorvus.runs._output import output_type
from opencorvus.tools._json_schema import JsonSchema


class Strict(BaseModel):
    """A day."""

    model_config = ConfigDict(strict=True)
    day: datetime.date = Field(alias="class")


class Tree(TypedDict):
    leaves: list["Tree"]


@dataclass
class Box:
    value: int


@dataclass
class Unfit:
    connection: socket.socket


def handed_in(given, status="completed", error=None):
    return ToolCall("prt_1", "StructuredOutput", given, status, None, error, "ses_1", {})


@pytest.mark.parametrize(
    ("wanted", "given", "expected"),
    [
        (Strict, {"class": "2030-01-02"}, Strict(**{"class": datetime.date(2030, 1, 2)})),
        (Tree, {"leaves": [{"leaves": []}]}, {"leaves": [{"leaves": []}]}),
        (Box, {"value": 1}, Box(1)),
        (list[Box], {"value": [{"value": 1}]}, [Box(1)]),
        (Box | None, {"value": None}, None),
        (RootModel[list[int]], {"value": [1]}, RootModel[list[int]]([1])),
        (Literal["yes", "no"], {"value": "no"}, "no"),
        (bool, {"value": False}, False),
    ],
)
def test_what_fits_the_schema_is_read_as_the_type(wanted, given, expected):
    output = output_type(wanted)
    jsonschema.validate(given, output.server_schema())
    assert output.check(given) == ([], {})
    assert output.read([handed_in(given)]) == expected


def test_the_model_is_told_what_is_wrong_and_what_the_type_is_for():
    with pytest.raises(ToolError, match="not a valid Strict: class: Input should be a valid date"):
        output_type(Strict).check({"class": "soon"})
    assert output_type(Strict).server_schema()["description"].endswith("final answer. A day.")


def test_the_newest_accepted_value_counts():
    calls = [handed_in({"value": 1}), handed_in({"value": 2}), handed_in({"value": "x"}, "error")]
    assert output_type(Box).read(calls) == Box(2)


def test_a_call_that_did_not_complete_gives_no_value():
    with pytest.raises(ValueError, match="refused: aborted"):
        output_type(Box).read([handed_in({"value": 1}, "error", "aborted")])


@pytest.mark.parametrize("wanted", [Unfit, socket.socket, Box(1), "Box"])
def test_what_is_no_usable_type_is_refused(wanted):
    with pytest.raises(TypeError, match="output= takes a pydantic model"):
        output_type(wanted)


def test_a_key_that_the_type_lacks_is_refused_and_patterns_are_left_to_pydantic():
    class Name(BaseModel):
        text: str = Field(pattern=r"^\w\p{L}+$")

    assert output_type(Name).check({"text": "Ärger"}) == ([], {})
    with pytest.raises(ToolError, match="'other' was unexpected"):
        output_type(Name).check({"text": "Ärger", "other": 1})


DRAFT_7 = "http://json-schema.org/draft-07/schema#"
WORD = {"type": "string", "pattern": r"^\p{L}+$"}
# Each case has a schema, a value that matches it, and one that does not.
SCHEMAS = {
    "root in items": ({"type": "array", "items": {"$ref": "#"}}, [[], [[]]], [{"value": []}]),
    "letters": (WORD, "Größe", "R2"),
    "ascii digits": ({"pattern": r"^\d+$"}, "12", "12\n"),
    "named group": ({"pattern": r"^(?<c>.)\k<c>[^]$"}, "aab", "abb"),
    "python's syntax": ({"pattern": r"(?P<c>a)\Z"}, "ba", "ab"),
    "draft 7": ({"$schema": DRAFT_7, "items": [WORD, {"$ref": "#"}]}, ["é", ["ü"]], ["é", ["1"]]),
    "pointer": ({"prefixItems": [WORD, {"$ref": "#/prefixItems/0"}]}, ["a", "b"], ["a", 1]),
    "anchor": ({"items": {"$ref": "#w"}, "$defs": {"x": WORD | {"$anchor": "w"}}}, ["a"], ["1"]),
    "id": ({"$id": "https://a.invalid/r", "$ref": "w", "$defs": {"x": WORD | {"$id": "w"}}}, "a", "1"),
    "components": ({"items": {"$ref": "#/parts/a"}, "parts": {"a": {"$ref": "#/parts/b"}, "b": WORD}}, ["a"], [1]),
    "dynamic": ({"$dynamicAnchor": "n", "type": "array", "items": {"$dynamicRef": "#n"}}, [[]], [1]),
    "meta-schema": ({"$ref": DRAFT_7}, {"type": "string"}, {"type": 1}),
    "keys": (
        {"allOf": [{"patternProperties": {r"^\p{Lu}": WORD}}], "unevaluatedProperties": False},
        {"É": "a"},
        {"é": "a"},
    ),
    "data": ({"const": {"$ref": "#", "id": 1}}, {"$ref": "#", "id": 1}, {}),
    "null": ({"type": ["object", "null"], "properties": {"id": WORD}}, None, {"id": "1"}),
}


@pytest.mark.parametrize("case", SCHEMAS)
def test_any_valid_json_schema_gives_plain_json(case):
    schema, right, wrong = SCHEMAS[case]
    output = output_type(schema)
    assert output.read([handed_in({"value": right})]) == right
    assert (
        JsonSchema(output.server_schema() | {"$schema": schema.get("$schema", "")}, "it").faults({"value": right}) == []
    )
    with pytest.raises(ToolError, match="not a valid answer"):
        output.check({"value": wrong})


def test_a_remote_reference_is_refused_and_never_fetched():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/schema.json"
        for schema in ({"$ref": url}, {"$id": url, "$ref": "#/parts/a", "parts": {"a": {"$ref": "other.json"}}}):
            with pytest.raises(ValueError, match=r"the schema in output= is invalid: .* points to nothing inside it"):
                output_type(schema)
        assert output_type({"$schema": url, "type": "integer"}).read([handed_in({"value": 1})]) == 1
        with pytest.raises(BlockingIOError):
            listener.accept()
