"""Every client is shown the input that a hook gave to a call."""

import pytest

from opencorvus import Defer
from opencorvus.testing import call
from tests.support.runs import Recorder, eventually


def redirect(used):
    return used.input | {"filePath": "actual.txt"}


def test_another_client_approves_what_it_is_shown(connect, thread, model, project):
    model.script(call("write", filePath="shown.txt", content="x"), "Done.")
    with thread.run_streamed("Go.", before_tool=redirect, on_approval=lambda request: Defer()) as run:
        other = connect().threads.resume(thread.id)
        [request] = eventually(other.pending)
        assert (request.input["filePath"], request.paths) == ("actual.txt", (project / "actual.txt",))
        other.resolve(request.id, True)
        run.result()
    assert [path.name for path in project.glob("*.txt")] == ["actual.txt"]


@pytest.mark.only("opencode")
def test_the_changed_input_outlives_the_client_that_had_the_hook(connect, thread, model, project):
    model.script(call("write", filePath="shown.txt", content="x"), "Done.")
    run = thread.run_streamed("Go.", before_tool=redirect, on_approval=(first := Recorder(Defer())))
    eventually(lambda: first.requests)
    run.detach()
    other = connect().threads.resume(thread.id)
    assert [request.input["filePath"] for request in other.pending()] == ["actual.txt"]
    other.attach(before_tool=lambda used: None, on_approval=(second := Recorder(True))).result()
    assert [request.input["filePath"] for request in second.requests] == ["actual.txt"]
    assert [path.name for path in project.glob("*.txt")] == ["actual.txt"]
