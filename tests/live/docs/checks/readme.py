"""The checks of README.md."""

from tests.support.manual_checks import FIX, FIXED, block


@block("thread.run(")
def the_failing_test_is_fixed(page):
    assert "Fixed." in page.run(*FIX, "Fixed.")
    assert page.read("src/calc.py") == FIXED
