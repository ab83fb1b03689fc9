from contextlib import nullcontext

import httpx
import pytest

from opencorvus import InternalServerError, NotFoundError, OpenCorvus
from opencorvus._core import retry
from opencorvus._core.io import drive
from opencorvus.tasks._watch import Watch

OPAQUE = 500, {"name": "UnknownError", "data": {}}
ENDED = 500, {"name": "TaskCancellationLifecycleConflictError", "data": {}}
ACCEPTED = 202, {"status": "cancelling"}


@pytest.mark.parametrize(
    ("replies", "error"),
    [
        ([OPAQUE, (503, {}), ACCEPTED], None),
        ([OPAQUE, ENDED], None),
        ([OPAQUE] * 5, InternalServerError),
        ([(404, {})], NotFoundError),
    ],
)
def test_a_busy_server_is_asked_again(monkeypatch, replies, error):
    monkeypatch.setattr(retry, "delay", lambda *args: 0)
    left = [httpx.Response(status, json=body) for status, body in replies]
    client = OpenCorvus("http://localhost", transport=httpx.MockTransport(lambda request: left.pop(0)))
    with client, pytest.raises(error) if error else nullcontext():
        drive(Watch(client._runtime, "tsk_1").cancel("Enough"))
    assert left == []
