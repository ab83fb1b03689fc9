"""What a sandbox does between tests."""

import json

import pytest

from opencorvus.testing import call, stall
from tests.support.bare import Turn, approvals, until
from tests.support.tasks import stay_idle


def test_a_project_holds_its_files_and_none_lands_outside(sandbox):
    project = sandbox.project({"src/é.py": "a\r\n", "logo.bin": b"\xff"})
    assert (project / "src/é.py").read_bytes() == b"a\r\n"
    assert (project / "logo.bin").read_bytes() == b"\xff"
    with pytest.raises(ValueError, match="outside the project"):
        sandbox.project({"../escaped": ""})
    assert not (project.parent / "escaped").exists()


@pytest.mark.only("opencorvus")
def test_reset_cancels_a_task_that_was_left_active(sandbox, model, http, project):
    model.respond(stay_idle())
    with sandbox.client(project) as client:
        task = client.tasks.start("Wait")
        until(lambda: model.requests)
    assert http.get(f"/task/{task.id}").json()["status"] == "active"
    sandbox.reset()
    assert http.get(f"/task/{task.id}").json()["status"] == "cancelled"


def test_reset_keeps_a_quiet_project_open_and_aborts_what_was_left_in_one(sandbox, model, http, project, line):
    def use_again():
        sandbox.client(project).close()

    sandbox.reset()  # from here on the project is an old one
    model.script("Done.")
    with http.stream("GET", "/api/event" if line == "opencode2" else "/event") as stream:
        events = (json.loads(text.removeprefix("data:")) for text in stream.iter_lines() if text.startswith("data:"))
        use_again()
        assert Turn(http).text == "Done."
        sandbox.reset()

        model.script(gate := stall())
        use_again()
        stalled = Turn(http)
        gate.wait()
        seen = []
        while not seen or stalled.session not in json.dumps(seen[-1]):
            seen.append(next(events))
        assert not [event for event in seen if "disposed" in event["type"]]
    sandbox.reset()
    stalled.reply.result()
    assert stalled.was_aborted

    model.script(call("bash", command="touch ran", description="test"))
    use_again()
    asking = Turn(http)
    until(lambda: approvals(http))
    sandbox.reset()
    asking.reply.result()
    assert not (project / "ran").exists()
