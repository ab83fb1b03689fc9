"""The checks of docs/squads.md."""

from tests.support import tasks
from tests.support.manual_checks import block


@block("to_mermaid(")
def the_workflow_is_drawn(page):
    output = page.run()
    assert all(word in output for word in ("collect", "draft", "n0 ==> n1"))


@block("squads.install(")
def a_task_runs_with_the_squad(page):
    page.model.respond(tasks.completing_tasks())
    assert page.run() == "completed\n"
