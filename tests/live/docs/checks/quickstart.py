"""The checks of docs/quickstart.md."""

from tests.support.manual_checks import BROKEN, FIXED, block, edit

FILES = {"calc.py": BROKEN}


@block("config = {}")
def a_hosted_model_needs_no_config(page):
    page.run()
    assert page.value("config") == {}


@block('"mine/coder"')
def a_local_model_is_named(page):
    page.run(replace={"http://127.0.0.1:8080/v1": page.model.url})
    assert page.value("model") == "mine/coder"


@block("thread.run(")
def the_answer_and_the_patch_are_printed(page):
    output = page.run(*edit("calc.py", "a - b", "a + b"), "Fixed.")
    assert output.startswith("Fixed.\n")
    assert "-    return a - b\n+    return a + b\n" in output
    assert page.read("calc.py") == FIXED
