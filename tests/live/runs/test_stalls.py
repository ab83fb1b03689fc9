"""`stall_timeout`: a silent model stops the run, and waiting for anything else does not."""

from threading import Event

import pytest

from opencorvus import TurnTimeoutError
from opencorvus.testing import stall
from tests.support.runs import eventually, shell
from tests.support.sources import control_stall_clock


@pytest.mark.parametrize("before", [[], ["Half a "]], ids=["at the start", "in the reply"])
def test_a_silent_model_stops_the_run(connect, model, before):
    model.respond(lambda request: "Back." if "Again." in request.prompts else [*before, stall(), "reply."])
    thread = connect(stall_timeout=2).threads.start()
    with pytest.raises(TurnTimeoutError, match=r"sent nothing for 2 s \(stall_timeout\)$"):
        thread.run("Work.", timeout=60)
    assert thread.run("Again.", stall_timeout=60).text == "Back."


def test_a_person_a_command_and_a_slow_reply_are_no_stall(agent_client, model, tmp_path, monkeypatch):
    skip = control_stall_clock(monkeypatch)
    began, may_end, asked, may_approve = tmp_path / "began", tmp_path / "may-end", Event(), Event()

    def approve_slowly(request):
        asked.set()
        return may_approve.wait(120)

    gates = [stall() for _ in range(3)]
    command = shell(f"touch {began}; until test -e {may_end}; do sleep 0.1; done")
    model.script(command, [piece for gate in gates for piece in ("a", gate)])
    thread = agent_client.threads.start(on_approval=approve_slowly, stall_timeout=1000)
    with thread.run_streamed("Work.") as run:
        assert asked.wait(120)
        skip(2000)
        may_approve.set()
        eventually(began.exists)
        skip(2000)
        may_end.touch()
        for gate, _ in zip(gates, run.text_stream, strict=True):
            skip(600)  # Each silence is below the limit, and together they are above it.
            gate.release()
        assert run.result().text == "aaa"
