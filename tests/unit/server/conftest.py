import asyncio
import os

import pytest

from opencorvus import start_server, start_server_async


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith(("OPENCODE_", "OPENCORVUS_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setenv("OPENCORVUS_SDK_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["sync", "async"])
def start(request):
    async def start_async(**options):
        return await start_server_async(**options)

    return start_server if request.param == "sync" else lambda **options: asyncio.run(start_async(**options))
