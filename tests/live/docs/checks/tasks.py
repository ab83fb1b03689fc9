"""The checks of docs/tasks.md."""

from tests.support import tasks
from tests.support.manual_checks import block


@block("task.progress()")
def the_task_and_its_follow_up_complete(page):
    page.model.respond(tasks.completing_tasks())
    assert "completed Done." in page.run()
    assert sum(map(tasks.is_orchestrator, page.model.requests)) == 2  # The follow-up wakes the orchestrator again.
