"""The calls that OpenCorvus makes by itself stay with the provider of the thread's model."""

import pytest

from opencorvus.testing import Sandbox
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
