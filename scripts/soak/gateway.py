"""A gateway on loopback that cuts connections and answers 5xx at random."""

from __future__ import annotations

import asyncio
import random
import re
from collections import Counter
from contextlib import suppress

# This is the share of requests that meet each fault. A "late" fault happens after the server got the request.
FAULT_RATES = {"5xx": 0.01, "late 5xx": 0.01, "cut": 0.01, "late cut": 0.01}
_SECONDS_BETWEEN_OUTAGES = 5.0


class Gateway:
    """A proxy that injects faults. The seed fixes their order, but timing decides which request meets each."""

    def __init__(self, port: int, seed: int) -> None:
        self.faults = Counter[str]()
        self._port = port
        self._chance, self._outages = random.Random(seed), random.Random(seed)
        # Each connection's task is kept here, because the loop holds tasks only weakly.
        self._open: dict[asyncio.StreamWriter, object] = {}

    async def keep_cutting(self) -> None:
        while True:
            await asyncio.sleep(self._outages.expovariate(1 / _SECONDS_BETWEEN_OUTAGES))
            self.faults["cut of every connection"] += 1
            self.cut()

    def cut(self) -> None:
        for writer in list(self._open):
            writer.transport.abort()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Pass one request on, and close the connection after its reply."""
        self._open[writer] = asyncio.current_task()
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"(?im)^content-length: *(\d+)", head)
                await self._answer(head + await reader.readexactly(int(length[1]) if length else 0), reader, writer)
        finally:
            del self._open[writer]
            writer.close()

    async def _answer(self, request: bytes, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        [fault] = self._chance.choices([*FAULT_RATES, ""], [*FAULT_RATES.values(), 1 - sum(FAULT_RATES.values())])
        status = self._chance.choice([502, 503, 504])
        self.faults[fault or "none"] += 1
        if fault not in ("5xx", "cut"):
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._port)
            try:
                server_writer.write(request)
                head = await server_reader.readuntil(b"\r\n\r\n")
                if not fault:
                    writer.write(re.sub(rb"(?im)^connection:.*\n", b"", head[:-2]) + b"Connection: close\r\n\r\n")
                    copying = asyncio.create_task(_copy(server_reader, writer))
                    try:
                        await reader.read()  # the client hangs up when it has the whole reply
                    finally:
                        copying.cancel()
            finally:
                server_writer.close()
        if fault.endswith("5xx"):
            writer.write(b"HTTP/1.1 %d Fault\r\nContent-Length: 0\r\nConnection: close\r\n\r\n" % status)


async def _copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while data := await source.read(65536):
            sink.write(data)
    sink.close()
