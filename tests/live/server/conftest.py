import asyncio
from types import SimpleNamespace

import pytest

from opencorvus import AsyncOpenCorvus, OpenCorvus, local_server


@pytest.fixture(params=["sync", "async"])
def api(request):
    """The functions of one flavour, with `run` to finish what they return."""
    names = ("status", "restart", "stop")
    if request.param == "sync":
        functions = {name: getattr(local_server, name) for name in names}
        yield SimpleNamespace(client=OpenCorvus, run=lambda result: result, **functions)
        return

    async def finish(awaitable):
        return await awaitable

    with asyncio.Runner() as runner:
        functions = {name: getattr(local_server, f"{name}_async") for name in names}
        yield SimpleNamespace(client=AsyncOpenCorvus, run=lambda result: runner.run(finish(result)), **functions)
