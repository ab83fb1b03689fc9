"""`stall_timeout`: a silent model stops the run, and waiting for anything else does not."""

import time

import pytest

from opencorvus import TurnTimeoutError
from opencorvus.testing import stall
from tests.support.runs import shell


@pytest.mark.parametrize("before", [[], ["Half a "]], ids=["at the start", "in the reply"])
def test_a_silent_model_stops_the_run(connect, model, before):
    model.respond(lambda request: "Back." if "Again." in request.prompts else [*before, stall(), "reply."])
    thread = connect(stall_timeout=2).threads.start()
    with pytest.raises(TurnTimeoutError, match=r"sent nothing for 2 s \(stall_timeout\)$"):
        thread.run("Work.", timeout=60)
    assert thread.run("Again.", stall_timeout=60).text == "Back."


def test_a_person_a_command_and_a_slow_reply_are_no_stall(agent_client, model):
    def approve_slowly(request):
        time.sleep(3.5)
        return True

    model.script("Ready.", shell("sleep 3.5"), [piece for _ in range(7) for piece in ("a", stall(0.5))])
    thread = agent_client.threads.start(on_approval=approve_slowly, stall_timeout=3)
    thread.run("Open the project.", stall_timeout=60)
    assert thread.run("Work.").text == "a" * 7
