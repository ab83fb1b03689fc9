from __future__ import annotations

import asyncio
import contextvars
import dataclasses
import datetime
import enum
import functools
import inspect
import socket
import subprocess
import sys
import threading
from typing import TYPE_CHECKING, Annotated, Literal, NotRequired, TypedDict

import pytest
from pydantic import BaseModel, Field

from opencorvus.tools import ToolError, tool
from opencorvus.tools._execute import Calls
from opencorvus.tools._result import Outcome
from opencorvus.tools._tool import by_name

if TYPE_CHECKING:
    from decimal import Decimal


def call(made, given):
    return Calls(is_async=False).start(made, given).result(30)


@tool
def search(email: str, limit: Annotated[int, Field(ge=1)] = 10) -> Decimal:
    """Find a customer's orders.

    Newest first.

    Args:
        email: Their address.
        limit: How many.
    """
    return [email, limit]


def test_the_schema_comes_from_hints_and_docstring():
    assert (search.name, search.description) == ("search", "Find a customer's orders.\n\nNewest first.")
    assert search.input_schema == {
        "type": "object",
        "additionalProperties": False,
        "required": ["email"],
        "properties": {
            "email": {"type": "string", "description": "Their address."},
            "limit": {"type": "integer", "minimum": 1, "default": 10, "description": "How many."},
        },
    }


@pytest.mark.parametrize(
    "docstring",
    [
        "Add.\n\nArgs:\n    a: The first.",
        "Add.\n\nParameters\n----------\na : int\n    The first.",
        "Add.\n\n:param a: The first.",
    ],
)
def test_each_docstring_style_is_read(docstring):
    def add(a: int): ...

    add.__doc__ = docstring
    assert (tool(add).description, tool(add).input_schema["properties"]["a"]["description"]) == ("Add.", "The first.")


@pytest.mark.parametrize("section", ["Note:\n    Never on Sundays.", "Example:\n    Never on Sundays."])
def test_other_sections_of_a_docstring_reach_the_model(section):
    def ship(order: int): ...

    ship.__doc__ = f"Ship it.\n\nArgs:\n    order: Which.\n\n{section}\n"
    assert "Never on Sundays." in tool(ship).description


def test_a_tool_is_still_the_function():
    assert search("a@example.com", limit=2) == ["a@example.com", 2]
    assert (search.__name__, list(inspect.signature(search).parameters)) == ("search", ["email", "limit"])
    assert search.__doc__.startswith("Find a customer's orders.")


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({}, "email: Field required"),
        ({"email": 5}, "email: Input should be a valid string"),
        ({"email": "a", "limit": 0}, "limit: Input should be greater than or equal to 1"),
        ({"email": "a", "limt": 1}, "limt: Extra inputs are not permitted"),
        ({"email": "a", "arg_limit": 1}, "arg_limit: Extra inputs are not permitted"),
        (["a"], "expected a JSON object"),
    ],
)
def test_bad_arguments_are_refused_before_the_call(given, fault):
    assert call(search, given) == Outcome(f"Invalid arguments for search: {fault}", is_error=True)


class Colour(enum.Enum):
    RED = "red"


@dataclasses.dataclass
class Point:
    x: int


class Node(TypedDict):
    name: str
    children: NotRequired[list[Node]]


def test_arguments_arrive_as_their_declared_types():
    class Local(BaseModel):
        day: datetime.date

    seen = []

    @tool
    def rich(colour: Colour, /, point: Point, local: Local, *, tree: Node | None, mode: Literal["a", "b"] = "a"):
        seen.extend([colour, point, local.day, tree, mode])

    tree = {"name": "root", "children": [{"name": "leaf"}]}
    given = {"colour": "red", "point": {"x": 1}, "local": {"day": "2024-02-29"}, "tree": tree}
    assert call(rich, given) == Outcome("null")
    assert seen == [Colour.RED, Point(1), datetime.date(2024, 2, 29), tree, "a"]
    assert "tree.children.0.name: Field required" in call(rich, given | {"tree": {"name": "x", "children": [{}]}}).text


@pytest.mark.filterwarnings("error")
def test_a_parameter_may_have_any_name():
    @tool
    def odd(json: int, schema: int, _id: int, model_config: int, title: int, arg_x: int, untyped=object):
        return json + schema + _id + model_config + title + arg_x

    names = ["json", "schema", "_id", "model_config", "title", "arg_x"]
    assert list(odd.input_schema["properties"]) == [*names, "untyped"]
    assert call(odd, dict.fromkeys(names, 1)) == Outcome("6")


def test_methods_and_partials_keep_what_is_bound_from_the_model():
    class Shop:
        def __init__(self, stock):
            self.stock = stock

        @tool
        def count(self, item: str) -> int:
            return self.stock[item]

    def fetch(token: str, path: str) -> str:
        return f"{token} {path}"

    shop = Shop({"tea": 3})
    assert shop.count("tea") == 3
    assert call(shop.count, {"item": "tea"}) == Outcome("3")
    with pytest.raises(TypeError, match="take it from an instance"):
        by_name([Shop.count])
    bound = tool(functools.partial(fetch, token="s3cret"))
    assert (bound.name, list(bound.input_schema["properties"])) == ("fetch", ["path"])
    assert call(bound, {"path": "x"}) == Outcome("s3cret x")


def test_functions_that_give_no_schema_are_refused():
    def star(*values: int): ...
    def opaque(connection: socket.socket): ...
    def unknown(amount: Decimal): ...
    async def stream():
        yield

    for function, reason in [(star, "values"), (opaque, "socket"), (unknown, "Decimal"), (stream, "async generator")]:
        with pytest.raises(TypeError, match=f"tool '{function.__name__}'.*{reason}"):
            tool(function)
    with pytest.raises(TypeError, match="name="):
        tool("search")


@pytest.mark.parametrize("name", ["", "<lambda>", "a.b", "größe", "x" * 65, "a\n"])
def test_a_bad_name_is_refused(name):
    with pytest.raises(ValueError, match="cannot name a tool"):
        tool(search, name=name)


def test_two_tools_cannot_share_a_name():
    assert list(by_name([search, search, tool(search, name="other")])) == ["search", "other"]
    with pytest.raises(ValueError, match="two tools are named 'search'"):
        by_name([search, tool(lambda: 1, name="search")])


def test_an_explicit_schema_checks_arguments():
    schema = {
        "type": "object",
        "properties": {"size": {"$ref": "#/$defs/size"}, "$ref": {"const": {"$ref": "just data"}}},
        "required": ["size"],
        "$defs": {"size": {"type": "integer", "maximum": 3}},
    }
    made = tool(lambda **given: given, name="sized", description="Sized.", schema=schema)
    assert made.input_schema == schema
    assert call(made, {"size": 2}) == Outcome('{"size":2}')
    assert call(made, {"size": 4}) == Outcome(
        "Invalid arguments for sized: size: 4 is greater than the maximum of 3", is_error=True
    )


@pytest.mark.parametrize(
    ("schema", "reason"),
    [
        ({"type": "object", "properties": {"a": {"type": "text"}}}, r"properties\.a\.type"),
        ({"type": "object", "required": "a"}, "required"),
        ({"type": "object", "properties": {"a": {"pattern": "("}}}, "regex"),
        ({"type": "string"}, '"type": "object"'),
        ({"type": "object", "default": {1, 2}}, "not JSON serializable"),
        ({"type": "object", "properties": {"a": {"$ref": "#/$defs/missing"}}}, "points to nothing"),
    ],
)
def test_a_bad_schema_is_refused_at_definition(schema, reason):
    with pytest.raises(ValueError, match=reason):
        tool(lambda **given: given, name="bad", schema=schema)


def test_a_remote_reference_is_refused_and_never_fetched():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/schema.json"
        with pytest.raises(ValueError, match="points to nothing inside it"):
            tool(lambda a: a, name="remote", schema={"type": "object", "properties": {"a": {"items": {"$ref": url}}}})
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_function_must_fit_its_schema():
    with pytest.raises(TypeError, match="unexpected keyword argument 'city'"):
        tool(lambda args: args, name="weather", schema={"type": "object", "properties": {"city": {}}})


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("plain", "plain"),
        ({"名": [1, None]}, '{"名":[1,null]}'),
        (Point(1), '{"x":1}'),
        ([datetime.date(2024, 1, 2), Colour.RED], '["2024-01-02","red"]'),
        (b"ok\xff", "ok\ufffd"),
        ("half \ud83d", "half ?"),
        ({"raw": b"\xff"}, "{'raw': b'\\xff'}"),
    ],
)
def test_results_become_text(value, text):
    assert call(tool(lambda: value, name="give"), {}) == Outcome(text)


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize(
    ("error", "text"),
    [(KeyError("tea"), "KeyError: 'tea'"), (ToolError("Sold out."), "Sold out."), (SystemExit(2), "SystemExit: 2")],
)
def test_an_exception_becomes_a_tool_error(error, text, is_async):
    def fail():
        raise error

    async def fail_later():
        raise error

    assert call(tool(fail_later if is_async else fail), {}) == Outcome(text, is_error=True)


def test_a_generator_that_fails_is_a_tool_error():
    def rows():
        yield 1
        raise KeyError("tea")

    assert call(tool(rows), {}) == Outcome("KeyError: 'tea'", is_error=True)


def test_tools_see_the_callers_context_variables():
    user = contextvars.ContextVar("user")
    user.set("ada")

    async def later():
        return user.get()

    assert call(tool(lambda: user.get(), name="now"), {}) == call(tool(later), {}) == Outcome("ada")


def test_async_tools_of_a_sync_caller_share_a_loop_unless_nested():
    loops = []

    @tool
    async def inner():
        loops.append(asyncio.get_running_loop())
        return "inner"

    @tool
    async def outer():
        return call(inner, {}).text

    assert [call(inner, {}), call(inner, {}), call(outer, {})] == [Outcome("inner")] * 3
    assert loops[0] is loops[1] is not loops[2]


def test_cancelling_stops_async_tools():
    began, ended = threading.Event(), threading.Event()

    async def wait():
        try:
            began.set()
            await asyncio.Event().wait()
        finally:
            ended.set()

    calls = Calls(is_async=False)
    future = calls.start(tool(wait), {})
    assert began.wait(30)
    calls.cancel()
    assert ended.wait(30)
    assert future.result(30).is_error


def test_importing_tools_loads_nothing_heavy():

    code = (
        "import sys, opencorvus.tools; print({'pydantic', 'asyncio', 'jsonschema', 'http.server'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
