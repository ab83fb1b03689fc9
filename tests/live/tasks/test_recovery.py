"""Lost connections and replies, between the SDK and the real server."""

import asyncio
import threading

import httpx
import pytest

from opencorvus import NetworkError, OpenCorvusError, UnsupportedError, approve_all
from opencorvus.runs import ApprovalWarning
from opencorvus.testing import Sandbox, stall
from tests.support.runs import eventually
from tests.support.sources import set_timing
from tests.support.tasks import complete, completing_tasks

PATIENCE = 250


def test_a_lost_reply_makes_no_second_task_or_message(corvus, relay):
    corvus.model.script([first := stall(), complete("First.")], [second := stall(), complete("Second.")])
    with corvus.client(base_url=relay.url) as client:
        task = client.tasks.start("Tidy up")
        events = task.events(timeout=PATIENCE)
        heard = [next(events)]
        first.wait(PATIENCE)
        relay.cut(stay_down=True)
        first.release()
        eventually(lambda: relay.refused >= 2)
        relay.mend()
        heard += events
        stored = [event.sequence for event in heard if getattr(event, "sequence", 0)]
        assert stored == list(range(1, len(stored) + 1))
        assert len({event.event_id for event in heard if event.type != "stream.gap"}) == sum(
            event.type != "stream.gap" for event in heard
        )
        assert (heard[-1].type, task.wait().summary) == ("task.completed", "First.")

        task.followup("More")
        second.wait(PATIENCE)
        relay.cut()
        second.release()
        assert task.wait(timeout=PATIENCE).summary == "Second."
        assert len(client.tasks.list()) == 1
    assert (relay.count("POST", "/message"), len(corvus.model.requests)) == (1, 2)


class Impatient(httpx.HTTPTransport):
    """Hangs up on each `task.create` as soon as it is sent."""

    creates = 0

    def handle_request(self, request):
        if (request.method, request.url.path) == ("POST", "/task"):
            self.creates += 1
            request.extensions["timeout"] = {**request.extensions["timeout"], "read": 0.05}
        return super().handle_request(request)


def test_repeated_creates_make_one_task(corvus):
    corvus.model.respond(completing_tasks())
    with corvus.client(transport=(transport := Impatient())) as client:
        assert client.tasks.start("Tidy up").wait(timeout=PATIENCE).status == "completed"
        eventually(lambda: transport.creates == 3)
        assert len(client.tasks.list()) == len(corvus.model.requests) == 1


def test_what_never_arrived_is_reported(corvus, relay, monkeypatch):
    corvus.model.respond(completing_tasks())
    with corvus.client(base_url=relay.url, max_retries=0) as client:
        set_timing(monkeypatch, lost_reply=0.5)
        relay.swallow = b"POST /task?"
        with pytest.raises(NetworkError) as lost:
            client.tasks.start("Tidy up", request_id="job-1")
        assert "request_id='job-1'" in lost.value.__notes__[0]

        relay.swallow = None
        task = client.tasks.start("Tidy up", request_id="job-1")
        first = task.wait(timeout=PATIENCE)
        relay.swallow = b"POST /task/"
        with pytest.raises(NetworkError, match="may have acted"):
            task.followup("More")
        assert task.wait(timeout=PATIENCE) == first


def test_a_cancelled_start_leaves_no_task_at_work(corvus, relay):
    corvus.model.respond(stall())

    async def main():
        async with corvus.async_client(base_url=relay.url) as client:
            starting = asyncio.create_task(client.tasks.start("Tidy up"))
            await asyncio.to_thread(eventually, lambda: relay.count("POST", "/task"))
            starting.cancel()
            with pytest.raises(asyncio.CancelledError):
                await starting
            (task,) = await client.tasks.list()
            return await task.wait(timeout=PATIENCE)

    assert asyncio.run(main()).status == "cancelled"


def test_a_wait_ends_when_the_client_closes(corvus):
    corvus.model.script(pause := stall())
    project = corvus.project()
    client = corvus.client(project)
    task = client.tasks.start("Tidy up")
    pause.wait(PATIENCE)
    threading.Timer(0.2, client.close).start()
    with pytest.raises(OpenCorvusError, match="closed"):
        task.wait(timeout=PATIENCE)

    with corvus.client(project) as client:
        task = client.tasks.get(task.id)
        assert (task.status, task.cancel().status) == ("active", "cancelled")


@pytest.mark.usefixtures("corvus")
def test_a_server_that_never_asks():
    with Sandbox(kind="opencorvus", approvals="allow") as sandbox, sandbox.client() as client:
        sandbox.model.script(complete())
        with pytest.raises(UnsupportedError, match="on_approval would never be called"):
            client.tasks.start("Tidy up", on_approval=approve_all)
        with pytest.warns(ApprovalWarning, match="without asking"):
            task = client.tasks.start("Tidy up")
        assert task.wait(timeout=PATIENCE).status == "completed"
