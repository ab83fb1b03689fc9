"""What a schedule's runs did. `automations.run` fires one now."""

import threading

import pytest

from opencorvus import ConflictError, NotFoundError
from opencorvus.testing import call, fail
from tests.support.runs import eventually

RULE = "DTSTART:20960324T090000Z\nRRULE:FREQ=DAILY"


def test_a_run_has_its_true_outcome_text_and_cost(tape):
    tape.model.script("Earlier.", "All is well.", fail(401, "Bad key"))
    with tape.client() as client:
        thread = client.session.create(kind="assistant", title="Watch")
        client.session.prompt(thread.id, parts=[{"type": "text", "text": "Hello."}])
        good = client.schedules.create("Look.", RULE, thread_id=thread.id)
        bad = client.schedules.create("Look.", RULE)
        assert client.schedules.runs(good.id) == []
        for schedule in (good, bad):
            client.global_.automations.run(schedule.id)

        (run,) = client.schedules.runs(good.id)
        assert (run.status, run.text, run.error, run.thread_id) == ("completed", "All is well.", None, thread.id)
        assert (run.usage.total_tokens, run.usage.cost) == (120, pytest.approx(0.00014))
        (run,) = client.schedules.runs(bad.id)
        assert (run.status, run.text) == ("failed", "")
        assert "Bad key" in run.error
        errors = {schedule.id: schedule.last_error for schedule in client.schedules.list()}
        assert (errors[good.id], errors[bad.id]) == (None, run.error)
        with pytest.raises(ConflictError, match=r"until \d\d:\d\d:\d\d UTC at the latest: pass wait=130"):
            client.schedules.pause(good.id)
        with pytest.raises(NotFoundError):
            client.schedules.runs("atm_none")


@pytest.mark.only("opencorvus")
@pytest.mark.timeout(400)
def test_a_run_that_waits_for_an_approval_is_answered_and_its_schedule_deleted(client, model):
    model.script(call("bash", command="true", description="Check"), "Then not.")
    schedule = client.schedules.create("Look.", RULE)
    (firing := threading.Thread(target=client.global_.automations.run, args=[schedule.id])).start()
    eventually(client.permission.list, 100)
    (run,) = client.schedules.runs(schedule.id)
    assert run.status == "running"
    with pytest.raises(ConflictError, match=rf"resolve\(\) of client\.threads\.resume\('{run.thread_id}'\)"):
        client.schedules.delete(schedule.id)

    thread = client.threads.resume(run.thread_id)
    (request,) = thread.pending()
    thread.resolve(request.id, False)
    firing.join()
    assert [(run.status, run.text) for run in client.schedules.runs(schedule.id)] == [("completed", "Then not.")]
    assert client.schedules.delete(schedule.id, wait=130)


def test_changes_name_their_revision_on_the_later_line(later):
    with later.client() as client:
        made = client.schedules.create("Look.", RULE)
        paused = client.schedules.pause(made.id)
        assert (paused.paused, paused.next_run) == (True, None)
        assert paused in client.schedules.list()
        assert client.schedules.resume(made.id).next_run == made.next_run
        assert client.schedules.delete(made.id)
        assert not client.schedules.delete(made.id)
