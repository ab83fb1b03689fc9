"""The checks of docs/runs.md."""

from opencorvus.testing import call, fail, say, usage
from tests.support.manual_checks import block, edit


@block("except TurnError")
def the_typo_is_fixed(page):
    text, cost = page.run(*edit("README.md", "Calcualtor", "Calculator"), ["Fixed.", usage(1000, 500)]).split()
    assert text == "Fixed."
    assert float(cost) >= 0.002
    assert page.read("README.md") == "# Calculator\n"


@block('event.type == "tool_started"')
def text_and_tool_calls_are_streamed(page):
    output = page.run(call("read", filePath="README.md"), say("It fixes ", "a typo."))
    assert output.startswith("read {")
    assert output.endswith("\nIt fixes a typo.")
    assert page.value("result.final_text") == "It fixes a typo."


@block("stall_timeout=")
def a_run_takes_a_stall_timeout(page):
    page.run("First, make a backup.")
    assert page.value("next(thread.turns()).final_text") == "First, make a backup."


@block("thread.enqueue(")
def queued_prompts_run_in_order(page):
    assert page.run("Written.", "Bumped.") == "['Written.', 'Bumped.']\n"


@block("fallback_models=")
def the_second_model_answers_when_the_first_is_down(page):
    page.model.respond(lambda request: "A calculator." if "gpt-5" in request.model else fail(503, retry_after=0.1))
    page.run()
    assert "claude" in page.model.requests[0].model
    assert page.value("next(thread.turns()).final_text") == "A calculator."


@block(".attach(")
def attaching_gives_the_newest_turn(page):
    assert page.run() == "A calculator.\n"


@block("AsyncOpenCorvus")
def the_async_client_gives_the_answer(page):
    assert page.run("It adds numbers.") == "It adds numbers.\n"
