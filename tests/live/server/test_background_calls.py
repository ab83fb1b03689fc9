"""The calls that a server makes by itself stay with the provider of the thread's model, and escape no budget."""

import pytest

from opencorvus import Budget, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.bare import new_session
from tests.support.relay import Relay
from tests.support.runs import eventually


@pytest.mark.only("opencorvus")
def test_the_memory_call_does_not_go_to_the_default_provider(kind, model):
    config = model.config()
    named = config["provider"]["scripted"]
    with Relay(model.url) as elsewhere:
        default = named | {"options": named["options"] | {"baseURL": f"{elsewhere.url}/v1"}}
        settings = {
            "model": config["model"].replace("scripted/", "default/"),
            "enabled_providers": ["scripted", "default"],
            "provider": {"scripted": named, "default": default},
        }
        with Sandbox(model, kind=kind, config=settings) as box, box.client() as client:
            model.script("One.", "Two.")
            thread = client.threads.start()
            thread.run("Private.", model=config["model"])
            eventually(lambda: not client.experimental.project_memory.get().pending_count)
            assert elsewhere.requests == []
            assert thread.run("For the default model.").model == settings["model"]


@pytest.mark.only("opencorvus")
def test_the_memory_call_waits_for_a_run_without_a_budget(kind, model):
    config, budget = model.config(), Budget(tokens=10_000)
    model.script("One.", "Two.", "Three.")
    with Relay(model.url) as relay:
        config["provider"]["scripted"]["options"]["baseURL"] = f"{relay.url}/v1"
        with Sandbox(model, kind=kind, config=config) as box, box.client() as client:
            for _ in range(2):
                client.threads.start().run("Go.", budget=budget)
            assert (budget.unreported_steps, len(relay.requests)) == (0, 2)
            assert client.experimental.project_memory.get().pending_count == 2
            client.threads.start().run("Go.")
            eventually(lambda: not client.experimental.project_memory.get().pending_count)


@pytest.mark.only("opencode")
def test_a_run_with_a_budget_causes_no_call_for_a_title(client, model, http):
    model.script("One.")
    thread = client.threads.resume(new_session(http))
    thread.run("Go.", budget=Budget(tokens=10_000))
    thread.refresh()
    assert thread.title == "Thread"


@pytest.mark.only("opencode2")
def test_a_run_with_a_budget_starts_no_background_work(client, model, project):
    sub_agent = call("task", description="A job", prompt="Go.", subagent_type="general", background=True)
    model.script(call("bash", command="touch made", background=True), sub_agent, "Done.")
    result = client.threads.start(on_approval=approve_all).run("Go.", budget=Budget(tokens=10_000))
    assert ["has a budget" in used.error for used in result.tool_calls] == [True, True]
    assert not (project / "made").exists()
