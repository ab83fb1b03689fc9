"""A transcript survives its dict, and its Markdown is bounded and holds the conversation only as text."""

import json
import random
from pathlib import Path

import pytest
from attrs import evolve
from markdown_it import MarkdownIt

from opencorvus import StoredDataError, Transcript
from opencorvus.runs import SubAgent, TranscriptCall, TranscriptStep, Usage
from opencorvus.testing import ScriptedModel

SAMPLES = sorted((Path(__file__).parents[2] / "live/transcripts/data").glob("transcript-1-*.json"))
FRAGMENTS = [
    *("`", "```", "``````", "~~~", "\n", "\r", "\n\n", "\u2028", " ", "    ", "\\", "\0", "\x1b[2J", "\ud800", "é😀"),
    *(
        "<img src=EVIL>",
        "</code>EVIL",
        "![EVIL](http://a.test)",
        "[EVIL](b)",
        "# EVIL",
        "<!-- EVIL",
        "http://EVIL.test",
    ),
]


def made_of(text, turns=1):
    """A transcript in which `text()` supplies every string that does not come from the SDK."""

    def reply(calls):
        usage = Usage(1, 2, 3, 4, 5, 0.1)
        return TranscriptStep("model", text(), "t", 1.5, [], text(), calls, text(), usage, "stop", text())

    def turn(number):
        sub_agent = SubAgent("child", [TranscriptStep("prompt", text(), "u", 1.25), reply([])])
        calls = [
            TranscriptCall(f"a{number}", text(), {text(): text(), "b": [text()]}, "completed", text(), exit_code=0),
            TranscriptCall(f"b{number}", "task", {}, "error", error=text(), denial=text(), sub_agent=sub_agent),
        ]
        return [TranscriptStep("prompt", text(), "t", 1798872740.036, [text()]), reply(calls)]

    return Transcript("id", text(), "/old/app", text(), text(), [step for n in range(turns) for step in turn(n)])


@pytest.mark.parametrize("seed", range(40))
def test_any_text_is_read_back_and_stays_text_in_markdown(seed):
    chance = random.Random(seed)
    transcript = made_of(lambda: "".join(chance.choices(FRAGMENTS, k=chance.choice([1, 5, 80]))), turns=3)
    assert Transcript.from_dict(json.loads(json.dumps(transcript.to_dict()))) == transcript
    limit = chance.choice([2_000, 9_000, 60_000])
    page = transcript.to_markdown(max_bytes=limit)
    assert len(page.encode()) <= limit
    assert not {"\0", "\x1b", "\r"} & set(page)
    blocks = MarkdownIt().parse(page)
    inline = [child for block in blocks for child in block.children or ()]
    assert {block.type.partition("_")[0] for block in blocks} <= {"heading", "paragraph", "inline", "fence"}
    assert {child.type.partition("_")[0] for child in inline} <= {"text", "code", "strong", "em"}
    assert not [child.content for child in inline if child.type == "text" and "EVIL" in child.content]


def test_a_long_conversation_keeps_its_beginning_and_its_end():
    steps = [TranscriptStep("prompt", f"Prompt {number}.", "t", 1.0) for number in range(1000)]
    page = evolve(made_of(str), steps=steps).to_markdown(max_bytes=5_000)
    kept = page.count("## Prompt")
    assert "Prompt 0." in page and "Prompt 999." in page
    assert f"{1000 - kept} entries are left out" in page
    with pytest.raises(ValueError, match="max_bytes must be at least 2000"):
        made_of(str).to_markdown(max_bytes=10)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_version_1_is_read_whole(sample):
    stored = json.loads(sample.read_bytes())
    transcript = Transcript.from_dict(stored)
    assert transcript.to_dict() == stored
    assert [(call.exit_code, call.denial) for call in transcript.tool_calls[:3:2]] == [(1, None), (None, "Keep it.")]
    assert transcript.tool_calls[3].sub_agent.steps[-1].text == "Copied."
    assert transcript.steps[1].usage.total_tokens == 113


def test_a_thread_with_no_turn_has_the_one_step_that_atif_requires():
    empty = made_of(str, turns=0)
    assert [step["source"] for step in empty.to_dict()["steps"]] == ["system"]
    assert Transcript.from_dict(empty.to_dict()) == empty


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"extra": None}, "not written by Transcript.to_dict"),
        ({"extra": {"opencorvus_sdk": {"version": 2}}}, "version 2.*Upgrade the SDK"),
        ({"steps": [{}]}, "'extra' is missing"),
        ({"steps": 3}, "it is damaged"),
    ],
)
def test_a_dict_that_cannot_be_read_is_refused(change, reason):
    with pytest.raises(StoredDataError, match=reason):
        Transcript.from_dict(made_of(str).to_dict() | change)


def test_a_replay_refuses_what_it_cannot_replay_faithfully(tmp_path):
    command = TranscriptCall("a", "bash", {"command": "rm -r /old/app/build"}, "completed")
    transcript = evolve(made_of(str), steps=[TranscriptStep("model", "", "t", 1.0, tool_calls=[command])])
    with ScriptedModel(api="google") as model, pytest.raises(ValueError, match="have no ids"):
        model.replay(transcript, tmp_path)
    with ScriptedModel() as model:
        with pytest.raises(TypeError, match="from_dict"):
            model.replay(transcript.to_dict(), tmp_path)
        with pytest.raises(ValueError, match="would need quotes"):
            model.replay(transcript, tmp_path / "my project")
        assert model.replay(evolve(transcript, directory="/old/ap"), tmp_path / "my project").remaining == 1
