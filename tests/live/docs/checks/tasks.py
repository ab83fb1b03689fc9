"""The checks of docs/tasks.md."""

import json

from tests.support import tasks
from tests.support.manual_checks import block


@block("task.progress()")
def the_task_and_its_follow_up_complete(page):
    page.model.respond(tasks.completing_tasks())
    assert "completed Done." in page.run()
    assert "Group the entries by release." in json.dumps([request.body for request in page.model.requests])
