"""The checks of docs/transcripts.md."""

import json

from opencorvus.testing import call
from tests.support.manual_checks import block


@block("thread.transcript()")
def the_steps_are_listed(page):
    lines = page.run(call("read", filePath="README.md"), "It adds numbers.").splitlines()
    assert [line.split()[0] for line in lines] == ["prompt", "model", "read", "model"]
    assert lines[-1].startswith("model It adds numbers.")


@block("to_markdown(")
def the_summary_has_the_answer(page):
    page.run()
    assert "It adds numbers." in page.read("summary.md")


@block("to_dict(")
def the_stored_transcript_is_atif(page):
    page.run()
    assert json.loads(page.read("run.json"))["schema_version"] == "ATIF-v1.8"


@block(".replay(")
def the_replay_passes(page):
    assert "1 passed" in page.run_with_pytest()
