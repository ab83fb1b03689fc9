"""Hints, inputs and results in the forms that users and providers really give them."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict

import jsonschema
import pytest
from pydantic import BaseModel, Field

from opencorvus import Image, ToolError, tool
from opencorvus.runs._output import output_type
from opencorvus.tools._execute import Calls
from opencorvus.tools._portable_schema import inlined, restored, tolerant
from opencorvus.tools._tool import by_name

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class Cat(BaseModel):
    kind: Literal["cat"]
    lives: Literal[7, 9] = 9


class Dog(BaseModel):
    kind: Literal["dog"]
    lives: str = "one"
    name: str | None = "Rex"


class Home(BaseModel):
    pets: list[Annotated[Cat | Dog, Field(discriminator="kind")]]
    homes: list[Home] = []
    sizes: dict[str, Literal[1, 2]] = {}
    either: Literal["2", 2] = 2


SCHEMA = output_type(Home).schema


def outcome(value):
    return Calls(is_async=False).start(tool(lambda: value, name="give"), {}).result()


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ({"pets": [{"kind": "cat", "lives": "7"}]}, {"pets": [{"kind": "cat", "lives": 7}]}),
        ({"pets": [{"kind": "dog", "lives": "7"}]}, None),
        ({"pets": [{"kind": "dog", "lives": None, "name": None}]}, {"pets": [{"kind": "dog", "name": None}]}),
        ({"pets": [], "homes": [{"pets": [], "homes": None}]}, {"pets": [], "homes": [{"pets": []}]}),
        ({"pets": [], "sizes": {"a": "1"}, "either": "2"}, {"pets": [], "sizes": {"a": 1}, "either": "2"}),
    ],
)
def test_input_is_restored_by_its_schema(given, meant):
    jsonschema.validate(given, tolerant(inlined(SCHEMA)))
    assert restored(given, SCHEMA, SCHEMA) == (meant or given)
    jsonschema.validate(meant or given, inlined(SCHEMA))


def test_references_are_spelled_out_but_for_a_type_that_contains_itself():
    schema = inlined(SCHEMA)
    pets = schema["properties"]["pets"]["items"]
    assert (pets["type"], [set(each["properties"]) >= {"kind"} for each in pets["oneOf"]]) == ("object", [True, True])
    assert "pets" in schema["properties"]["homes"]["items"]["properties"]
    assert not jsonschema.Draft202012Validator(schema).is_valid({"pets": [], "homes": [{"pets": [{"kind": "fish"}]}]})
    assert "$" not in json.dumps(inlined(output_type(list[Cat]).schema))


@pytest.mark.parametrize("number", [2**53, -(2**60), 1e21])
def test_a_long_integer_is_refused_wherever_it_is(number):
    schema = {"properties": {"ids": {"items": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}}}
    with pytest.raises(ToolError, match=r"ids\.1: .* as a JSON string"):
        restored({"ids": [2**53 - 1, number]}, schema, schema)
    assert restored({"ids": [str(2**60)]}, schema, schema) == {"ids": [2**60]}


def test_a_string_in_annotated_describes_the_argument():
    @tool
    def mail(to: Annotated[str, "An address."]): ...

    assert mail.input_schema["properties"]["to"] == {"type": "string", "description": "An address."}


def test_types_may_be_local_to_a_function():
    class Line(BaseModel):
        size: int

    @dataclass
    class Order:
        line: Line

    class Basket(TypedDict):
        orders: list[Order]

    def place(order: Order, basket: Basket):
        return order.line.size + basket["orders"][0].line.size

    order = {"line": {"size": 2}}
    for made in (tool(place), by_name([place])["place"]):
        assert Calls(is_async=False).start(made, {"order": order, "basket": {"orders": [order]}}).result().text == "4"
    assert output_type(Order).check(order) == ([], {})


def test_a_name_that_is_out_of_reach_is_named():
    def make():
        class Gone(BaseModel): ...

        def use(value: Gone): ...

        return use

    with pytest.raises(TypeError, match=r"unknown name 'Gone'\. Define it at the top of its module"):
        tool(make())


class Drawing:
    def _repr_png_(self):
        return PNG


@pytest.mark.parametrize("value", [PNG, bytearray(PNG), Drawing(), Image(PNG, "image/png"), [PNG]])
def test_an_image_is_taken_in_any_usual_form(value):
    assert outcome(value) == ("", False, (Image(PNG, "image/png"),))


@pytest.mark.parametrize("value", [b"%PDF-1.7", b"PK\x03\x04\0", {"shot": PNG}, {"shots": [Drawing()]}])
def test_other_binary_results_are_errors(value):
    assert outcome(value).is_error
    assert "The tool ran, but its result is binary" in outcome(value).text


@pytest.mark.parametrize(
    ("data", "mime"), [(PNG, "image/jpeg"), (b"<svg/>", "image/svg+xml"), ("shot.png", "image/png")]
)
def test_an_image_that_a_provider_would_refuse_is_refused(data, mime):
    with pytest.raises(TypeError if isinstance(data, str) else ValueError, match=r"data|mime"):
        Image(data, mime)
