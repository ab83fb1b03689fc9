"""The port on which the plugin calls a client does not outlive that client."""

import pytest

from opencorvus import OpenCorvusError
from opencorvus._core.io import SyncIO, drive
from opencorvus._permissions.plugin_port import Listener
from opencorvus._runtime import Runtime


@pytest.fixture
def runtime():
    return Runtime.connect(SyncIO(), "http://server.invalid")


def test_a_listener_that_opens_while_the_runs_are_being_stopped_is_closed(runtime):
    opened = []

    async def stop_runs():
        opened.append(Listener.of(runtime))

    runtime.on_close(stop_runs, first=True)
    drive(runtime.close())
    assert opened[0].socket.fileno() == -1


def test_no_listener_opens_after_the_client_has_closed(runtime):
    drive(runtime.close())
    with pytest.raises(OpenCorvusError, match="the client is closed"):
        Listener.of(runtime)
