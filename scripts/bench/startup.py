"""Measures a new process that imports the SDK and makes two calls, compared with httpx alone."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator

from opencorvus.testing import Sandbox

from . import Ratio
from ._bare import BareRequests

SDK = """
import sys
from opencorvus import OpenCorvus
url, password, directory, sessions, id = sys.argv[1:]
client = OpenCorvus(url, kind="opencode", password=password, directory=directory)
api = client.opencode if sessions == "/api/session" else client
assert api.session.list()
assert api.session.get(id).title == "Start-up"
"""
BARE = """
import sys
import httpx
url, password, directory, sessions, id = sys.argv[1:]
client = httpx.Client(base_url=url, auth=("opencode", password), params={"directory": directory}, trust_env=False)
assert client.get(sessions).json()
assert "Start-up" in str(client.get(f"{sessions}/{id}").json())
"""
THREADS = """
from opencorvus import OpenCorvus
OpenCorvus("http://127.0.0.1:1", directory="/").threads
"""
PEER = "from opencode_ai import Opencode; Opencode().session"
HTTPX = "import httpx; httpx.Client(trust_env=False)"
# A child's peak memory starts at its parent's, so a small intermediate process starts the measured one.
METER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ), 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(status != 0)
"""


def cost(program: str, *args: str) -> tuple[float, float]:
    """Return the CPU seconds and the peak bytes of a new process that runs `program`."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    output = subprocess.check_output([sys.executable, "-S", "-c", METER, "-c", program, *args], env=env)
    seconds, peak = map(float, output.split())
    return seconds, peak


TIMER = """
import importlib, json, sys, time
module, name, size, args = json.load(sys.stdin)
prepare = getattr(importlib.import_module(module), name)
prepare(10, *args)()
work = prepare(size, *args)
start = time.process_time()
work()
print(time.process_time() - start)
"""


def growth(name: str, prepare: Callable[..., Callable[[], object]], size: int, *args: object) -> Ratio:
    """Compare the CPU time of `prepare(10 * size, *args)()` with that for `size`, each in new processes.

    In one process the small work would reuse memory that the large one had made the system hand out.
    """

    def seconds(size: int) -> float:
        order = json.dumps([prepare.__module__, prepare.__name__, size, args])
        return float(subprocess.check_output([sys.executable, "-c", TIMER], input=order, text=True))

    large, small = zip(*[(seconds(10 * size), seconds(size)) for _ in range(7)], strict=True)
    return Ratio(name, min(large) * 1000, min(small) * 1000, "ms", 12)


def measure() -> Iterator[Ratio]:
    with Sandbox(kind="opencode") as sandbox, sandbox.client() as client:
        id = client.threads.start(title="Start-up").id
        args = client.base_url, sandbox.server.password, str(client.directory), BareRequests(sandbox).sessions, id
        ours, bare = zip(*[(cost(SDK, *args), cost(BARE, *args)) for _ in range(12)][1:], strict=True)
    rounds = [[cost(program)[0] * 1000 for program in (THREADS, HTTPX, PEER)] for _ in range(9)]
    ready, bare_ready, peer_ready = map(min, zip(*rounds, strict=True))
    yield Ratio("a new process up to client.threads / bare httpx", ready, bare_ready, "ms", 1.1)
    yield Ratio("  opencode-ai's, up to client.session / the same", peer_ready, bare_ready, "ms")
    seconds = [min(run[0] for run in runs) * 1000 for runs in (ours, bare)]
    peaks = [min(run[1] for run in runs) / 2**20 for runs in (ours, bare)]
    yield Ratio("start-up and two calls / bare httpx", seconds[0], seconds[1], "ms", 1.1)
    yield Ratio("start-up, peak memory / bare httpx", peaks[0], peaks[1], "MiB", 1.3)
