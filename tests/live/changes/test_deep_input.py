"""A tool input that is nested more deeply than Python can parse."""

from opencorvus.testing import call
from tests.support.changes import shell


def test_the_thread_stays_readable(model, thread, kind):
    deep = '{"pattern": "*.py", "extra": ' + "[" * 3000 + "]" * 3000 + "}"
    model.script(call("glob", deep), shell("echo new > new.txt"), "Done.", "Again.")
    result = thread.run("Go.", idempotency_key="first", timeout=120)
    assert (result.text, result.tool_calls[0].input["pattern"]) == ("Done.", "*.py")
    if kind == "opencode":  # OpenCorvus drops the arguments that a tool does not take.
        assert "nested too deeply" in str(result.tool_calls[0].input["extra"])

    assert len(list(thread.turns())) == 1
    assert [each.path for each in thread.changes().files] == ["new.txt"]
    assert thread.run("Go.", idempotency_key="first").text == "Done."
    assert thread.run("More.", idempotency_key="second").text == "Again."
