"""The checks of docs/services.md."""

from opencorvus.testing import call
from tests.support.manual_checks import FIX, FIXED, block


@block("detach=True")
def another_client_finishes_the_turn(page):
    assert page.run(call("read", filePath="src/calc.py"), "The sign is wrong.") == "The sign is wrong.\n"
    assert [len(request.prompts) for request in page.model.requests] == [1, 1]


@block("Defer()")
def a_deferred_edit_is_approved_later(page):
    assert page.run(*FIX, "Fixed.") == "Fixed.\n"
    assert page.read("src/calc.py") == FIXED
