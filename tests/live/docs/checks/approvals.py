"""The checks of docs/approvals.md."""

import re

from opencorvus.testing import call
from tests.support.manual_checks import FIX, FIXED, PROJECT, block
from tests.support.runs import ask, shell

FILES = PROJECT | {
    "Makefile": "test:\n\t@echo made\n",
    ".env.test": "STAGE=made-up-stage\n",
    "customers/list.txt": "Ada Lovelace\n",
    "login.log": "The password hunter2 has expired.\n",
}


@block("on_approval=review")
def the_policy_answers_first_and_then_the_handler(page):
    output = page.run(*FIX, shell("make test"), shell("rm README.md"), "Done.")
    assert page.read("src/calc.py") == FIXED
    assert "made" in page.model.requests[3].tool_results[-1]
    assert (page.project / "README.md").exists()
    assert "Only edit src/, and only run the tests." in output


@block("policy=reviewer")
def the_reviewer_reads_the_history_and_cannot_write(page):
    assert page.run(shell("git log -1"), call("write", filePath="notes.txt", content="x"), "Fine.") == "Fine.\n"
    assert "Start project-" in page.model.requests[1].tool_results[-1]
    assert not (page.project / "notes.txt").exists()


@block("Policy(read=")
def a_named_secret_file_can_be_read(page):
    page.run(call("read", filePath=".env.test"), "None.")
    assert "made-up-stage" in page.model.requests[1].tool_results[-1]


@block('hide=["customers/"]')
def a_resumed_thread_still_hides(page):
    page.run(call("read", filePath="customers/list.txt"), "It is a calculator.")
    [refusal] = page.model.requests[1].tool_results
    assert "Lovelace" not in refusal


@block("on_question=")
def the_first_option_is_chosen(page):
    page.run(ask(page.kind, "Which colour?"), "Done.")
    answer = page.model.requests[1].tool_results[-1].lower()
    assert "red" in re.findall(r"\w+", answer)
    assert "blue" not in answer


@block("after_tool=")
def the_model_reads_the_redacted_output(page):
    page.run(call("read", filePath="login.log"), "It has expired.")
    assert "The password [hidden] has expired." in page.model.requests[1].tool_results[-1]
