"""The checks of docs/checks.md."""

from tests.support.manual_checks import FIX, FIXED, PROJECT, block, edit


@block("except CheckFailedError")
def the_agent_tries_again_until_the_check_passes(page):
    first, second = edit("README.md", "Calcualtor", "Calculator "), edit("README.md", "Calculator ", "Calculator")
    assert page.run(*first, "Tidied.", *second, "Tidied again.") == "[2, 0]\n"
    assert "trailing whitespace" in page.model.requests[3].prompt
    assert page.read("README.md") == "# Calculator\n"


@block("confine=True")
def the_agent_can_fix_the_source_but_not_the_test(page):
    page.run(*edit("tests/test_calc.py", "== 3", "== -1"), "Fixed.", *FIX, "Fixed again.")
    assert "1 failed" in page.model.requests[3].prompt
    assert page.read("tests/test_calc.py") == PROJECT["tests/test_calc.py"]
    assert page.read("src/calc.py") == FIXED


@block("until=is_short")
def a_function_gives_feedback(page):
    assert page.run("Very " * 20, "Fix the sign") == "Fix the sign\n"
    assert "Use at most 72 characters." in page.model.requests[1].prompt


@block("commands.run(")
def a_command_gives_its_exit_code_and_output(page):
    output = page.run()
    assert output.startswith("0 ")
    assert "M src/calc.py" in output
