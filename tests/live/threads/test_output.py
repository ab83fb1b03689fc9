"""`output=`."""

import datetime
import enum
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import pytest
from pydantic import BaseModel, Field, field_validator

from opencorvus import OutputValidationError, TurnFailedError, UnsupportedError
from opencorvus.testing import call, fail, stall
from tests.support.runs import delegate, local_name, prompts_of


class Level(enum.Enum):
    LOW = "low"
    HIGH = "high"


class Finding(BaseModel):
    line: int = Field(gt=0)
    level: Level


class Review(BaseModel):
    title: str
    due: datetime.date | None = None
    findings: list[Finding] = []

    @field_validator("title")
    @classmethod
    def no_shouting(cls, title):
        if title.isupper():
            raise ValueError("do not shout")
        return title


@dataclass
class Node:
    name: str
    children: list["Node"]


class City(TypedDict):
    name: str
    people: NotRequired[int]
    districts: NotRequired[dict[str, int]]


CASES = {
    "model": (
        Review,
        {"title": "Größe", "due": "2030-01-02", "findings": [{"line": 3, "level": "high"}]},
        Review(title="Größe", due=datetime.date(2030, 1, 2), findings=[Finding(line=3, level=Level.HIGH)]),
    ),
    "dataclass": (Node, {"name": "a", "children": [{"name": "b", "children": []}]}, Node("a", [Node("b", [])])),
    "typed_dict": (City, {"name": "Oslo", "districts": {"Frogner": 1}}, {"name": "Oslo", "districts": {"Frogner": 1}}),
    "dict": (dict[str, int], {"value": {"Oslo": 1}}, {"Oslo": 1}),
    "schema": (
        {"properties": {"name": {"pattern": r"^\p{L}+$"}, "parts": {"type": "array", "items": {"$ref": "#"}}}},
        {"name": "Größe", "parts": [{"parts": [{"parts": [{"parts": [{"name": "é"}]}]}]}]},
        {"name": "Größe", "parts": [{"parts": [{"parts": [{"parts": [{"name": "é"}]}]}]}]},
    ),
    "schema_of_a_list": (
        {"type": "array", "items": {"anyOf": [{"type": "string", "pattern": r"^\p{L}+$"}, {"$ref": "#"}]}},
        {"value": ["é", [[[["ü"]]]]]},
        ["é", [[[["ü"]]]]],
    ),
    "list": (list[City], {"value": [{"name": "Oslo"}]}, [{"name": "Oslo"}]),
}


def deliver(**value):
    return call("StructuredOutput", value)


@pytest.fixture(autouse=True)
def _sign_off(model):
    """On OpenCode the model is called once more after it has handed in its value."""
    model.respond("Done.")


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("case", CASES)
@pytest.mark.quick
def test_the_output_has_the_wanted_type(thread, model, case):
    wanted, given, expected = CASES[case]
    model.script(deliver(**given))
    result = thread.run("Go.", output=wanted)
    assert (result.output, type(result.output), result.denied) == (expected, type(expected), [])
    (seen,) = [t["function"] for t in model.requests[0].body["tools"] if "StructuredOutput" in t["function"]["name"]]
    assert seen["parameters"]["properties"].keys() >= given.keys()


def test_the_model_can_use_tools_first_and_mend_a_bad_value(client, model):
    def count() -> int:
        return 7

    thread = client.threads.start(tools=[count], allowed_tools=[])
    model.script(call("count"), deliver(name="Oslo", people="many"), deliver(name="Oslo", people=7))
    assert thread.run("Go.", output=City).output == {"name": "Oslo", "people": 7}
    assert "people" in model.requests[2].tool_results[-1]


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([], "without giving a Review"),
        ([deliver(findings=[])], "title: Field required"),
        ([deliver(title="LOUD")], "do not shout"),
    ],
    ids=["none", "schema", "validator"],
)
def test_no_valid_value_is_an_error_with_the_work_so_far(thread, model, steps, reason):
    model.script(*steps)
    with pytest.raises(OutputValidationError, match=reason) as raised:
        thread.run("Go.", output=Review)
    assert (raised.value.result.output, len(raised.value.result.tool_calls)) == (None, len(steps))


def test_a_model_error_is_not_blamed_on_the_output(thread, model):
    model.script(fail(400, "No such luck"))
    with pytest.raises(TurnFailedError, match="No such luck"):
        thread.run("Go.", output=City)


def test_one_step_is_enough(thread, model):
    model.script(deliver(name="Oslo"))
    assert thread.run("Go.", output=City, max_steps=1).output == {"name": "Oslo"}


def test_a_fallback_model_can_give_the_output(thread, model):
    model.script(fail(403, "Not in your region"), deliver(name="Oslo"))
    assert thread.run("Go.", output=City, fallback_models=["scripted/backup"]).output == {"name": "Oslo"}


def test_history_forks_and_later_runs_work_afterwards(thread, connect, http, model):
    model.script(deliver(name="Oslo"))
    thread.run("A", output=City)
    (turn,) = connect().threads.resume(thread.id).turns()
    assert (turn.prompt, turn.status, turn.tool_calls[0].input) == ("A", "completed", {"name": "Oslo"})
    assert thread.attach(output=City).result().output == {"name": "Oslo"}

    fork = thread.fork()
    model.script(deliver(title="Fine"))
    assert fork.run("B", output=Review).output == Review(title="Fine")
    with pytest.raises(OutputValidationError):  # the earlier turn's value does not count
        thread.run("C", output=City)
    plain = thread.run("D")
    assert (plain.text, plain.output) == ("Done.", None)
    assert "StructuredOutput" not in [*map(local_name, model.requests[-1].tools)]
    assert "StructuredOutput" not in model.requests[-1].system
    assert (prompts_of(http, thread), prompts_of(http, fork)) == (["A", "C", "D"], ["A", "B"])


@pytest.mark.quick
def test_the_output_and_the_next_answer_survive_lost_connections(connect, relay, http, model):
    thread = connect(base_url=relay.url).threads.start()
    model.script(["Here: ", gate := stall(), deliver(name="Oslo")], when="A")
    with thread.run_streamed("A", output=City) as run:
        gate.wait()
        relay.cut()
        gate.release()
        assert run.result().output == {"name": "Oslo"}
    model.script(["Who", gate := stall(), "le."], when="B")
    with thread.run_streamed("B") as run:
        gate.wait()
        relay.cut()
        gate.release()
        assert run.result().text == "Whole."
    assert prompts_of(http, thread) == ["A", "B"]


def test_another_client_gets_the_output_of_a_running_turn(thread, connect, model):
    model.script([gate := stall(), deliver(name="Oslo")])
    with thread.run_streamed("Go.", output=City) as run:
        gate.wait()
        with connect().threads.resume(thread.id).attach(output=City) as attached:
            gate.release()
            assert attached.result().output == run.result().output == {"name": "Oslo"}


def test_forks_that_run_together_each_get_their_own_output(thread, model):
    gates = {name: stall() for name in ("Oslo", "Bergen")}
    for name, gate in gates.items():
        model.script([gate, deliver(name=name)], when=name)
    runs = [thread.fork().enqueue(name, output=City) for name in gates]
    for gate in gates.values():
        gate.wait()
    for gate in gates.values():
        gate.release()
    assert [run.result().output for run in runs] == [{"name": "Oslo"}, {"name": "Bergen"}]


def test_a_session_from_elsewhere_gives_output_or_says_why_not(client, http, model, kind, line):
    if line == "opencode2":
        body = {"title": "Theirs", "location": {"directory": client.directory}}
        session = http.post("/api/session", json=body).json()["data"]
    else:
        session = http.post("/session", json={"kind": "assistant", "title": "Theirs"}).json()
    thread = client.threads.resume(session["id"])
    model.script(deliver(name="Oslo"))
    if kind == "opencorvus":
        assert thread.run("Go.", output=City).output == {"name": "Oslo"}
    else:
        with pytest.raises(UnsupportedError, match="output="):
            thread.run("Go.", output=City)
        assert prompts_of(http, thread) == []


@pytest.mark.only("opencode2")
def test_a_sub_agent_cannot_give_the_runs_answer(client, model, kind):
    model.script(delegate(kind, "Help."), deliver(name="Bergen"), "Helped.")
    with pytest.raises(OutputValidationError):
        client.threads.start(on_approval=lambda request: True).run("Go.", output=City)
    assert ["StructuredOutput" in request.system for request in model.requests[:2]] == [True, False]


def test_a_model_that_never_mends_its_value_is_stopped(thread, model):
    model.respond(lambda request: deliver(name="Oslo", people="many") if len(model.requests) <= 5 else stall())
    with pytest.raises(OutputValidationError, match=r"(?s)no valid City in 5 attempts.*people"):
        thread.run("Go.", output=City, timeout=120)


def test_a_model_that_keeps_handing_in_its_value_is_stopped(thread, model):
    model.respond(lambda request: deliver(name="Oslo") if len(model.requests) <= 5 else stall())
    assert thread.run("Go.", output=City, timeout=120).output == {"name": "Oslo"}
