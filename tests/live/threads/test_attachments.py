"""`attachments=`."""

import base64

import pytest

from opencorvus import UnsupportedError
from tests.support.runs import prompts_of

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
PDF = b"%PDF-1.4\n%%EOF\n"


def test_text_is_inlined_and_stays_text(thread, model, project, tmp_path):
    notes = tmp_path / "Größe 50%.md"  # outside the project, as on another machine
    notes.write_text("Maß: 日本 !`touch made.txt` @README.md", "utf-8")
    model.script("Read.", "Fine.")
    thread.run("Look.", attachments=[notes, b"raw bytes", ("data.json", b'{"a": 1}')])
    prompt = model.requests[0].prompt
    said = ["Look.", "Größe 50%.md", notes.read_text("utf-8"), "raw bytes", "data.json", '{"a": 1}']
    assert sorted(said, key=prompt.index) == said
    assert "Scratch project" not in prompt and not (project / "made.txt").exists()
    assert thread.run("And now?").text == "Fine."


def test_history_tells_attachments_from_the_prompt(thread, model):
    model.respond("Read.")
    thread.run("Look.", attachments=[("a.txt", b"one")])
    thread.run("", attachments=[b"two"])
    assert [turn.prompt for turn in thread.turns(oldest_first=True)] == ["Look.", ""]
    assert [(item.type, item.text) for item in thread.items(oldest_first=True) if item.type != "text"] == [
        ("prompt", "Look."),
        ("attachment", "a.txt"),
        ("attachment", "attachment-1"),
    ]


@pytest.mark.only("opencode")
def test_images_and_pdfs_reach_the_model(thread, model, tmp_path):
    (tmp_path / "shot.PNG").write_bytes(PNG)
    model.script("Seen.", "Fine.")
    thread.run("Look.", attachments=[str(tmp_path / "shot.PNG"), PDF])
    sent = str(model.requests[0].messages[-1])
    assert f"data:image/png;base64,{base64.b64encode(PNG).decode()}" in sent
    assert f"data:application/pdf;base64,{base64.b64encode(PDF).decode()}" in sent
    assert [item.text for item in thread.items() if item.type == "attachment"] == ["attachment-2", "shot.PNG"]
    assert thread.run("And now?").text == "Fine."


@pytest.mark.only("opencode")
def test_a_model_that_reads_no_images_gets_none(connect, sandbox, model):
    config = (
        '{"provider": {"scripted": {"models": {"blind": {"modalities": {"input": ["text"], "output": ["text"]}}}}}}'
    )
    thread = connect(directory=sandbox.project({"opencode.json": config})).threads.start(model="scripted/blind")
    with pytest.raises(UnsupportedError, match=r"scripted/blind cannot read shot\.png"):
        thread.run("Look.", attachments=[("shot.png", PNG)])
    assert not model.requests


@pytest.mark.only("opencorvus")
def test_opencorvus_takes_no_image(connect, relay, model):
    thread = connect(base_url=relay.url).threads.start()
    relay.requests.clear()
    with pytest.raises(UnsupportedError, match=r"only text attachments, and shot\.png"):
        thread.run("Look.", attachments=[b"text", ("shot.png", PNG)])
    assert relay.requests == []


def test_a_file_that_cannot_be_sent_leaves_the_thread_as_it_was(thread, http, model, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"missing\.md"):
        thread.run("Look.", attachments=[tmp_path / "missing.md"])
    with pytest.raises(UnsupportedError, match=r"all\.zip"):
        thread.run("Look.", attachments=[("all.zip", b"PK\x03\x04\0\0")])
    with pytest.raises(UnsupportedError, match=r"data\.json.* UTF-8"):
        thread.run("Look.", attachments=[("data.json", '{"a": 1}'.encode("utf-16"))])
    model.script("Fine.")
    assert thread.run("Hello.").text == "Fine."
    assert prompts_of(http, thread) == ["Hello."]
