"""The checks of docs/threads.md."""

from opencorvus.testing import call
from tests.support.manual_checks import block


@block("get_or_create(")
def a_resumed_thread_has_its_history_and_instructions(page):
    output = page.run("Nothing.", "- Nothing")
    assert [line.split()[0] for line in output.splitlines()] == ["completed", "completed"]
    assert page.value("[turn.final_text for turn in thread.turns()]") == ["- Nothing", "Nothing."]
    assert len(page.model.requests[1].prompts) == 2
    assert "Answer in one paragraph." in page.model.requests[1].system


@block("output=Verdict")
def the_output_has_the_given_type(page):
    page.model.respond("Done.")  # OpenCode calls the model once more after the value.
    assert page.run(call("StructuredOutput", safe_to_merge=False, reasons=["A typo"])) == "['A typo']\n"
    assert "bash" not in page.model.requests[0].tools


@block("output=schema")
def a_schema_gives_plain_json(page):
    page.model.respond("Done.")  # OpenCode calls the model once more after the value.
    assert page.run(call("StructuredOutput", reasons=["Too short"])) == "['Too short']\n"


@block("attachments=")
def the_attachment_reaches_the_model(page):
    page.run("A semicolon is missing.")
    assert "error: missing semicolon" in page.model.requests[0].prompt


@block("thread.fork(")
def the_fork_lacks_the_newest_turn(page):
    page.run("Here is the table.")
    prompts = page.model.requests[0].prompts
    assert len(prompts) == 3
    assert "missing semicolon" not in "".join(prompts)
