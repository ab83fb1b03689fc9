import datetime
import socket
from dataclasses import dataclass
from typing import Literal, TypedDict

import jsonschema
import pytest
from pydantic import BaseModel, ConfigDict, Field, RootModel

from opencorvus import ToolError
from opencorvus._values.results import ToolCall
from opencorvus.runs._output import OutputType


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
    output = OutputType(wanted)
    jsonschema.validate(given, output.server_schema())
    assert output.tool()(**given).startswith("Received")
    assert output.read([handed_in(given)]) == expected


def test_the_model_is_told_what_is_wrong_and_what_the_type_is_for():
    with pytest.raises(ToolError, match="not a valid Strict: class: Input should be a valid date"):
        OutputType(Strict).tool()(**{"class": "soon"})
    assert OutputType(Strict).server_schema()["description"].endswith("final answer. A day.")


def test_the_newest_accepted_value_counts():
    calls = [handed_in({"value": 1}), handed_in({"value": 2}), handed_in({"value": "x"}, "error")]
    assert OutputType(Box).read(calls) == Box(2)


def test_a_call_that_did_not_complete_gives_no_value():
    with pytest.raises(ValueError, match="refused: aborted"):
        OutputType(Box).read([handed_in({"value": 1}, "error", "aborted")])


@pytest.mark.parametrize("wanted", [Unfit, socket.socket, Box(1), {"type": "object"}, "Box"])
def test_what_is_no_usable_type_is_refused(wanted):
    with pytest.raises(TypeError, match="output= takes a pydantic model"):
        OutputType(wanted)
