"""The checks of docs/security.md."""

from tests.support.manual_checks import block
from tests.support.runs import shell


@block("on_approval=approve_all")
def a_confined_command_writes_only_in_the_project(page):
    outside = page.sandbox.project() / "outside.txt"
    assert page.run(shell(f"touch inside.txt {outside}"), "Done.") == "Done.\n"
    assert (page.project / "inside.txt").exists()
    assert not outside.exists()


@block('"DATABASE_URL": None')
def the_threads_commands_get_its_variables(page):
    page.execute("import os; os.environ['DATABASE_URL'] = 'made-up'")
    and_run = """None})\n    thread.run("Show them.", on_approval=approve_all)"""
    page.run(shell('echo "[$STAGE][$DATABASE_URL]"'), "Done.", replace={"None})": and_run})
    assert "[test][]" in page.model.requests[1].tool_results[-1]


@block('writable=[".git"]')
def the_confinement_has_its_folders(page):
    page.run()
    assert page.value("[str(path) for path in (*confine.writable, *confine.readable)]") == [".git", "tests/certs"]
