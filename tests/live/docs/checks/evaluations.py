"""The checks of docs/evaluations.md."""

from opencorvus.testing import call
from tests.support.manual_checks import block


@block("max_attempts=1")
def each_model_is_graded_in_its_own_worktree(page):
    write = call("write", filePath="LICENSE.txt", content="Permission is hereby granted\n")
    grades = [line.split()[:2] for line in page.run(write, "Written.", "I would rather not.").splitlines()]
    assert grades == [["anthropic/claude-sonnet-4-6", "passed"], ["openai/gpt-5", "failed"]]
    assert not (page.project / "LICENSE.txt").exists()
