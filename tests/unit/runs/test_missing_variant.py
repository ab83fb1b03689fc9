"""A fallback model whose variants are patched out of the server's reply."""

import pytest

from opencorvus.testing import fail
from tests.live.runs.conftest import _shared_project, client, connect, project, thread  # noqa: F401

# ruff: noqa: F811


def test_a_fallback_model_that_lacks_the_variant_warns(client, model, monkeypatch):
    listed = client._runtime.connection.fetch_json

    async def request(call):
        reply = await listed(call)
        if call.operation.id == "config.providers":
            reply["providers"][0]["models"]["backup"]["variants"] = {}
        elif call.operation.id == "model.list":
            next(each for each in reply if each["id"] == "backup")["variants"] = []
        return reply

    monkeypatch.setattr(client._runtime.connection, "fetch_json", request)
    model.script(fail(403, "Not in your region"), "Rescued.")
    with pytest.warns(UserWarning, match="scripted/backup has no variant 'high'"):
        assert client.threads.start().run("Go.", variant="high", fallback_models=["scripted/backup"]).text == "Rescued."
