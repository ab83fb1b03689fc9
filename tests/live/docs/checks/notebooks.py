"""The checks of docs/notebooks.md."""

from tests.support.manual_checks import block, edit

FILES = {"load.py": "rows = list(reader)\n"}


@block("OpenCorvus.local(")
def the_file_is_edited(page):
    page.run(*edit("load.py", "list(reader)", "[row for row in reader if row]"), "Empty rows are skipped.")
    assert page.read("load.py") == "rows = [row for row in reader if row]\n"
    assert page.value("result.final_text") == "Empty rows are skipped."


@block("thread.changes()")
def the_changes_are_shown(page):
    page.run()
    assert "load.py" in page.value("thread.changes()._repr_markdown_()")


@block("thread.rollback(")
def the_edit_is_undone(page):
    page.run()
    assert page.read("load.py") == FILES["load.py"]
