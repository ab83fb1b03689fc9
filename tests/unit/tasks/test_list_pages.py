"""The list of tasks, with a page size that is patched to be small."""

from opencorvus_api.api.task import global_list
from tests.live.tasks.conftest import _small_recordings, state_folder, tape  # noqa: F401
from tests.support.tasks import complete

# ruff: noqa: F811

PATIENCE = 200


def test_the_list_pages(tape, monkeypatch):
    whole_pages = global_list._call
    monkeypatch.setattr(global_list, "_call", lambda *given: whole_pages(*given[:3], 2, *given[4:]))
    tape.model.respond(complete())
    with tape.client() as client:
        ids = [client.tasks.start(f"Job {number}").wait(timeout=PATIENCE).id for number in range(3)]
        assert [task.id for task in client.tasks.list()] == ids[::-1]
        assert [task.title for task in client.tasks.list(search="b 1")] == ["Job 1"]
