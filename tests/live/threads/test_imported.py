"""Threads that the SDK at commit 1b41b48 made on OpenCode 1, after OpenCode 2 has imported them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from opencorvus import IdempotencyError, OpenCorvus
from opencorvus.testing import ScriptedModel, isolated_env

pytestmark = pytest.mark.only("opencode2")

DUMP = Path(__file__).with_name("data") / "opencode1_threads.sql"
NOTES = [("n.md", b"notes")]


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    """A client of a server that has started on the old database, and its model."""
    home, project = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("project")
    with closing(sqlite3.connect(database := home / "old.db")) as connection:
        connection.executescript(DUMP.read_text().replace("{project}", str(project)))
    env = isolated_env(home) | {"OPENCODE_DB": str(database)}
    with (
        ScriptedModel() as model,
        OpenCorvus.embedded(kind="opencode", directory=project, config=model.config(), env=env) as client,
    ):
        yield client, model


def test_the_key_finds_the_thread_with_its_history(moved):
    client, _ = moved
    thread = client.threads.get_or_create("k")
    assert thread.id == "ses_d2ae580d4ffemTKoVkJMCLFsvQ"
    turns = list(thread.turns(oldest_first=True))
    assert [(turn.prompt, turn.status, turn.text) for turn in turns] == [
        ("First.", "completed", "One."),
        ("Second.", "completed", "Two.Steered."),
        ("Third.", "completed", "Rescued."),
        ("Fourth.", "failed", ""),
        ("Fifth.", "cancelled", ""),
    ]
    assert [(item.type, item.text) for item in turns[0].items] == [
        ("prompt", "First."),
        ("attachment", "n.md"),
        ("text", "One."),
    ]
    assert [item.text for item in turns[1].items if item.type == "prompt"] == ["Second.", "More"]
    assert [(call.name, call.input["command"], call.output) for call in turns[1].tool_calls] == [
        ("bash", "echo hi", "hi\n"),
        ("bash", "echo no", None),
    ]
    assert turns[1].usage.input_tokens == 400


@pytest.mark.parametrize("key", ["k", None], ids=["thread", "fork"])
def test_an_idempotency_key_still_runs_nothing_twice(moved, key):
    client, model = moved
    model.reset()
    [thread] = [each for each in client.threads.list() if each.key == key]
    assert thread.run("First.", attachments=NOTES, idempotency_key="a").text == "One."
    assert thread.run("Third.", idempotency_key="c").text == "Rescued."
    for prompt, files in (("First.", []), ("Other.", NOTES)):
        with pytest.raises(IdempotencyError):
            thread.run(prompt, attachments=files, idempotency_key="a")
    assert model.requests == []


def test_the_thread_goes_on_with_its_instructions_and_its_allowed_tools(moved):
    client, model = moved
    model.script("Arr.")
    [fork] = [each for each in client.threads.list() if each.key is None]
    assert fork.run("Sixth.").text == "Arr."
    request = model.requests[-1]
    assert (sorted(request.tools), request.system.count("Be a pirate.")) == (["bash", "read"], 1)
    assert "Sum." in str(request.messages)
