"""The calls that OpenCorvus makes by itself stay with the provider of the thread's model."""

import pytest

from opencorvus import Budget, OpenCorvus
from opencorvus.testing import Sandbox, isolated_env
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
@pytest.mark.parametrize("has_default_model", [True, False])
def test_a_budget_counts_each_call_that_it_cannot_charge(kind, model, tmp_path, has_default_model):
    config, budget = model.config(), Budget(tokens=10_000)
    name = config["model"] if has_default_model else config.pop("model")
    model.script("One.")
    with Relay(model.url) as relay:
        config["provider"]["scripted"]["options"]["baseURL"] = f"{relay.url}/v1"
        options = {"kind": kind, "config": config, "env": isolated_env(tmp_path / "home"), "startup_timeout": 180}
        with OpenCorvus.embedded(directory=tmp_path / "project", init_git=True, **options) as client:
            client.threads.start(model=name).run("Go.", budget=budget)
            expected = int(has_default_model)
            eventually(lambda: len(relay.requests) > expected)
        assert (budget.unreported_steps, len(relay.requests)) == (expected, 1 + expected)
