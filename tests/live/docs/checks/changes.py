"""The checks of docs/changes.md."""

from tests.support.manual_checks import BROKEN, FIX, FIXED, block


@block("thread.rollback(")
def the_change_is_listed_and_undone(page):
    change, backup = page.run(*FIX, "Fixed.").splitlines()
    assert change == "modified src/calc.py 1 1"
    assert page.read("src/calc.py") == BROKEN
    assert page.read(f"{backup}/files/src/calc.py") == FIXED


@block("worktrees.create(")
def the_worktrees_change_is_applied(page):
    page.run(*FIX, "Fixed.")
    assert page.read("src/calc.py") == FIXED
