"""The checks of docs/sync.md."""

from tests.support.manual_checks import block


@block("projects.sync(")
def files_go_both_ways(page):
    page.run()
    assert page.read("notes.txt") == "Bake at noon.\n"
    assert page.read(page.value("folder") / "plan.txt") == "Buy flour.\n"
