"""Python tools and `output=`, through each provider's adapter."""

import base64
from typing import Literal

import pytest
from pydantic import BaseModel

from opencorvus import Image, OutputValidationError
from opencorvus.testing import call

PNG = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC")

google = pytest.mark.parametrize("api", ["google"], indirect=True)
openai = pytest.mark.parametrize("api", ["openai"], indirect=True)


class Item(BaseModel):
    name: str
    size: Literal[1, 2]
    count: int = 7


class Order(BaseModel):
    items: list[Item]


class Review(BaseModel):
    problems: list[str] = []
    passed: bool = True


def schema_of(request, suffix):
    return next(schema for name, schema in request.tool_schemas.items() if name.endswith(suffix))


def use(client, model, way, given, name=None):
    """What the program gets when the model sends `given`, and the schema that the model saw."""
    got = []

    def order(items: list[Item]) -> str:
        got.append(Order(items=items))
        return "Ordered."

    called = "order" if way == "tool" else "StructuredOutput"
    model.script(call(called, given))
    model.respond("Done.")
    if way == "tool":
        client.threads.start(tools=[order]).run("Go.", model=name)
    else:
        got.append(client.threads.start().run("Go.", output=Order, model=name).output)
    return got, schema_of(model.requests[0], called)


@google
@pytest.mark.parametrize("way", ["tool", "output"])
def test_gemini_sees_nested_fields_and_its_enum_is_taken(client, model, way):
    got, schema = use(client, model, way, {"items": [{"name": "tea", "size": "2"}]})
    assert set(schema["properties"]["items"]["items"]["properties"]) == {"name", "size", "count"}
    assert got == [Order(items=[Item(name="tea", size=2)])]


@openai
@pytest.mark.parametrize("way", ["tool", "output"])
def test_gpts_null_stands_for_the_default(client, model, way):
    got, _ = use(client, model, way, {"items": [{"name": "tea", "size": 1, "count": None}]}, "scripted/gpt-5")
    assert got == [Order(items=[Item(name="tea", size=1, count=7)])]


@openai
def test_an_answer_under_a_wrong_key_goes_back_to_the_model(thread, model):
    model.script(call("StructuredOutput", output={"problems": ["leak"]}), call("StructuredOutput", problems=["leak"]))
    model.respond("Done.")
    assert thread.run("Go.", output=Review).output == Review(problems=["leak"])
    assert "output" in model.requests[1].tool_results[0] or "additional" in model.requests[1].tool_results[0]


@openai
@pytest.mark.parametrize(
    "result", [[{"id": n, "state": "held at customs, in Ålesund"} for n in range(1200)], "x\n" * 5000]
)
def test_a_long_result_keeps_its_start_and_says_that_it_was_cut(client, model, result):
    def rows() -> object:
        return result

    model.script(call("rows"), "Done.")
    client.threads.start(tools=[rows], allowed_tools=[]).run("Go.")
    (seen,) = model.requests[1].tool_results
    assert seen.startswith(('[{"id":0,', "x\n" * 1900))
    assert '"id":900,' in seen or isinstance(result, str)
    assert "The result was cut" in seen


@openai
def test_a_long_integer_is_never_rounded(client, model):
    deleted = []

    def delete_record(id: int, weight: float = 0) -> str:
        deleted.append((id, weight))
        return "Deleted."

    model.script(
        call("delete_record", id=1234567890123456789), call("delete_record", id="1234567890123456789", weight=1e18)
    )
    model.respond("Done.")
    refused, _ = client.threads.start(tools=[delete_record]).run("Go.").tool_calls
    assert "Send its digits as a JSON string" in refused.error
    assert deleted == [(1234567890123456789, 1e18)]


@openai
def test_a_rounded_integer_is_no_output(thread, model):
    model.script(call("StructuredOutput", value=1234567890123456789))
    model.respond("Done.")
    with pytest.raises(OutputValidationError, match="rounded"):
        thread.run("Go.", output=int)


def test_an_image_reaches_the_model_or_the_call_fails(client, model, api, kind):
    def screenshot() -> list[object]:
        return ["The page.", Image(PNG, "image/png")]

    model.script(call("screenshot"), "Done.")
    (used,) = client.threads.start(tools=[screenshot]).run("Go.").tool_calls
    if (kind, api) == ("opencorvus", "openai"):
        assert "cannot be shown to this model: OpenCorvus passes no tool's image" in used.error
    else:
        assert used.status == "completed"
        assert [mime for mime, _ in model.requests[1].tool_images] == ["image/png"]
