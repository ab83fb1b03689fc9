"""What needs the real 0.0.52 behind the relay, and cannot be replayed."""

import pytest

from opencorvus import TurnTimeoutError, UnsupportedError, tool
from opencorvus.testing import call, stall
from tests.support.cassette import later_sandbox
from tests.support.sources import set_timing

pytestmark = pytest.mark.only("opencorvus")


@pytest.fixture
def box(request):
    yield (sandbox := later_sandbox(request.config))
    errors = sandbox.model.errors
    sandbox.reset()
    assert not errors


def named(name):
    return tool(lambda: name, name=name, description=f"Says {name}.")


def outputs(result):
    return [each.output for each in result.tool_calls]


def test_runs_that_come_and_go_leave_a_running_turn_its_tools(box, monkeypatch):
    box.model.script(call("slow"), [gate := stall(), call("slow")], "Done.", when="Long")
    box.model.respond(lambda request: "Done." if request.tool_results else call(request.prompt))
    with box.client() as client:
        long = client.threads.start(tools=[named("slow")]).enqueue("Long")
        gate.wait()
        short = client.threads.start(tools=[named("quick")])
        assert outputs(short.run("quick")) == outputs(short.run("quick")) == ["quick"]

        # Its connection is kept to the old list for as long as the long run lasts.
        short.add_tools([named("more")])
        with pytest.raises(TurnTimeoutError):
            short.run("more", timeout=1)
        waiting = short.enqueue("more")
        gate.release()
        assert outputs(long.result()) == ["slow", "slow"]
        assert outputs(waiting.result()) == ["more"]
        directory = client.directory
    with box.client(directory) as client:
        assert [name for name in client.mcp.status() if name.startswith("ocpy")] == []


def test_the_settings_are_left_alone_while_another_client_has_a_turn(box, monkeypatch):
    box.model.script([gate := stall(), call("glob", pattern="*.none")], "Unharmed.", when="Long")
    box.model.respond(lambda request: "Done." if request.tool_results else call("mine"))
    project = box.project()
    with box.client(project) as other, box.client(project) as late:
        with box.client(project) as early:
            early.threads.start(tools=[named("mine")]).run("Go.")
            long = other.threads.start().enqueue("Long")
            gate.wait()
        thread = late.threads.start(tools=[named("mine")])
        with monkeypatch.context() as patch:
            set_timing(patch, tool_registration=0)
            with pytest.raises(UnsupportedError, match="without failing the project's running turns"):
                thread.run("Go.")
        waiting = thread.enqueue("Go.")
        gate.release()
        assert long.result().text == "Unharmed."
        assert outputs(waiting.result()) == ["mine"]


def test_a_script_uses_more_tools_than_can_be_loaded_at_once(box):
    names = [f"t{number}" for number in range(12)]
    box.model.script([call(name) for name in names[:7]], [call(name) for name in names[7:]], "Done.")
    with box.client() as client:
        assert outputs(client.threads.start(tools=list(map(named, names))).run("Go.")) == names
    assert [len(request.tool_results) for request in box.model.requests] == [0, 7, 12]
