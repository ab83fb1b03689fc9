"""A program that owns a server, and ends in the way that its arguments say."""

import asyncio
import json
import signal
import sys
import time

from opencorvus import AsyncOpenCorvus, OpenCorvus

flavour, ending, options = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"


def ready(client):
    global server
    server = client.process
    print(server.pid, flush=True)
    input()
    if ending == "exception":
        raise RuntimeError


def main():
    if ending == "exit":
        return ready(OpenCorvus.embedded(**options))
    with OpenCorvus.embedded(**options) as client:
        ready(client)
        print("waiting", flush=True)
        time.sleep(600)


async def main_async():
    if ending == "exit":
        return ready(await AsyncOpenCorvus.embedded(**options))
    async with AsyncOpenCorvus.embedded(**options) as client:
        ready(client)
        print("waiting", flush=True)
        await asyncio.sleep(600)


try:
    main() if flavour == "sync" else asyncio.run(main_async())
except (RuntimeError, KeyboardInterrupt):
    print("running" if server.returncode is None else "stopped")
