"""A thread's mode, instructions and tool allow-list."""

import httpx
import pytest

from opencorvus import UnsupportedError, approve_all
from opencorvus.testing import call
from tests.support.bare import stored_messages
from tests.support.runs import delegate, local_name, shell


@pytest.fixture
def modes(kind):
    """The server's default agent, and another."""
    return ("coding", "chat") if kind == "opencorvus" else ("build", "plan")


def add(a: int, b: int) -> int:
    return a + b


def ask(model, thread):
    model.script("Fine.")
    thread.run("Hello.")
    return model.requests[-1]


def last_agent(http, thread):
    step = stored_messages(http, thread.id, "assistant")[-1]
    return step.get("info", step)["agent"]


def test_set_mode_picks_the_agent(thread, client, http, model, modes):
    usual, other = modes
    assert thread.mode is None
    thread.set_mode(other)
    ask(model, thread)
    assert last_agent(http, thread) == thread.mode == other
    with pytest.raises(UnsupportedError, match=f"no mode 'poet'; it has .*{usual}"):
        thread.set_mode("poet")
    resumed = client.threads.resume(thread.id)
    assert resumed.mode == other
    resumed.set_mode(usual)
    ask(model, resumed)
    assert last_agent(http, thread) == usual


@pytest.mark.filterwarnings("ignore:OpenCode adds instructions")
def test_instructions_hold_in_every_mode(client, model, modes):
    usual, other = modes
    thread = client.threads.start(mode=other, instructions="Answer in Latin.")
    assert "Answer in Latin." in ask(model, thread).system
    thread.set_mode(usual)
    assert "Answer in Latin." in ask(model, thread).system
    assert client.threads.resume(thread.id).mode == usual


@pytest.mark.filterwarnings("error::UserWarning")
def test_instructions_replace_the_system_prompt_of_one_thread(client, model):
    instructions = 'Réponds en français. Keep {braces}, {env:HOME}, $ARGUMENTS and "quotes".\nSecond line.'
    own = ask(model, client.threads.start(instructions=instructions))
    usual = ask(model, client.threads.start())
    assert own.system.count(instructions) == 1
    assert "français" not in usual.system
    assert usual.system.splitlines()[0] not in own.system
    assert own.tools == usual.tools


def test_a_thread_with_instructions_still_asks(client, model, project):
    model.script(shell("touch made.txt"), "Done.")
    result = client.threads.start(instructions="Be brief.", on_approval=lambda request: False).run("Go.")
    assert [denial.request.tool for denial in result.denied] == ["bash"]
    assert not (project / "made.txt").exists()


@pytest.mark.only("opencode")
def test_instructions_that_only_add_to_a_modes_prompt_warn(client, model):
    with pytest.warns(UserWarning, match="adds instructions= to the prompt of its plan agent"):
        ask(model, client.threads.start(mode="plan", instructions="Be brief."))


def test_the_model_sees_only_the_allowed_tools_and_its_own(client, model):
    thread = client.threads.start(allowed_tools=["read", "glob"], tools=[add])
    assert sorted(map(local_name, ask(model, thread).tools)) == ["add", "glob", "read"]
    assert sorted(ask(model, client.threads.resume(thread.id)).tools) == ["glob", "read"]
    request = ask(model, client.threads.start(allowed_tools=[]))
    assert (request.tools, request.body.get("tools", [])) == ([], [])
    assert "bash" in ask(model, client.threads.start()).tools


def test_a_tool_outside_the_list_does_not_run(client, model, project):
    thread = client.threads.start(allowed_tools=["read"], on_approval=approve_all)
    model.script(shell("touch made.txt"), call("read", filePath=str(project / "README.md")), "Done.")
    result = thread.run("Go.")
    assert "Scratch project" in result.tool_calls[-1].output
    assert not (project / "made.txt").exists()


def test_an_allowed_tool_still_needs_approval(client, model, project):
    answers = iter([False, True])
    thread = client.threads.start(allowed_tools=["bash"], on_approval=lambda request: next(answers))
    model.script(shell("touch denied.txt"), shell("touch granted.txt"), "Done.")
    thread.run("Go.")
    assert [path.name for path in project.glob("*.txt")] == ["granted.txt"]


def test_a_sub_agent_gets_no_tool_outside_the_list(client, model, kind):
    job = delegate(kind, "Help.")
    thread = client.threads.start(allowed_tools=[job.tool, "read"], on_approval=approve_all)
    model.script(job, "Helped.", "Done.")
    assert thread.run("Go.").steps == 3
    assert set(model.requests[1].tools) <= {job.tool, "read"}


def test_the_list_holds_in_another_mode(client, model, modes):
    thread = client.threads.start(allowed_tools=["read"])
    ask(model, thread)
    thread.set_mode(modes[1])
    assert ask(model, thread).tools == ["read"]


@pytest.mark.only("opencode")
def test_the_list_does_not_lift_the_limits_of_a_mode(client, model, project):
    thread = client.threads.start(allowed_tools=["write"], on_approval=approve_all)
    model.script(call("write", filePath=str(project / "built.txt"), content="a"), "Done.")
    thread.run("Go.")
    thread.set_mode("plan")
    model.script(call("write", filePath=str(project / "planned.txt"), content="a"), "Done.")
    thread.run("Go.")
    assert [path.name for path in project.glob("*.txt")] == ["built.txt"]


@pytest.mark.parametrize("name", ["Read", "b*", "*"])
def test_a_name_that_is_no_tool_is_refused(client, name):
    with pytest.raises(UnsupportedError, match=r"has no tool .*; it has .*bash"):
        client.threads.start(allowed_tools=["read", name])


def test_the_list_is_fixed(client):
    thread = client.threads.start(allowed_tools=["read", "glob"])
    assert client.threads.resume(thread.id, allowed_tools=("glob", "read", "read")).id == thread.id
    with pytest.raises(UnsupportedError, match="fixed when a thread starts"):
        client.threads.resume(thread.id, allowed_tools=["read", "bash"])


@pytest.mark.only("opencode")
def test_a_keyed_run_in_a_new_mode_calls_the_model_once(thread, model):
    model.respond("Fine.")
    for mode in ("plan", "build"):
        thread.set_mode(mode)
        assert thread.run("Go.", idempotency_key=mode).text == "Fine."
    assert len(model.requests) == 2


@pytest.mark.only("opencode")
def test_plan_mode_calls_the_model_only_with_the_prompt(client, model):
    model.script("One.", "Two.")
    thread = client.threads.start(mode="plan")
    assert [thread.run(prompt).text for prompt in ("First.", "Second.")] == ["One.", "Two."]
    assert len(model.requests) == 2
    assert "First." in str(model.requests[0].messages)


@pytest.mark.only("opencode2")
def test_a_warm_turn_reads_its_session_once(sandbox, project, model):
    model.respond("Fine.")
    sent = []
    with (
        httpx.Client(event_hooks={"request": [sent.append]}, trust_env=False) as http,
        sandbox.client(project, http_client=http) as client,
    ):
        (thread := client.threads.start()).run("One.")
        sent.clear()
        thread.run("Two.")
        assert [request.method for request in sent if request.url.path.endswith(thread.id)] == ["GET"]
