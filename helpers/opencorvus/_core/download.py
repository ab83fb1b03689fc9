"""A reply's body, written to a file as it comes."""

from __future__ import annotations

from typing import BinaryIO

from opencorvus_api.runtime import Call

from ..errors import ProtocolViolationError
from . import retry
from .connection import Connection
from .outgoing import Outgoing
from .sender import HTTPX_ERRORS
from .wire import Line


async def download(
    connection: Connection, call: Call[bytes], file: BinaryIO, *, size: int | None = None, first_byte: float = 0.0
) -> None:
    """Append the body to `file`. The call must only read, since a failed attempt is repeated.

    Args:
        size: How long the file may become.
        first_byte: Seconds for which to wait for the reply to begin, if that is longer than the client's timeout.
    """
    outgoing, settings, sender, start = (
        Outgoing(call, connection.settings),
        connection.settings,
        connection.sender,
        file.tell(),
    )
    name, usual = call.operation.id, settings.timeout["read"]

    async def attempt() -> None:
        if file.tell() != start:
            file.truncate(file.seek(start))
        timeout = {**settings.timeout, "read": usual and max(usual, first_byte)}
        response = await sender.open(outgoing, settings, timeout, None)
        try:
            if not response.is_success:
                refusal = await sender.read(outgoing, response, None, settings.max_response_size)
                raise connection.failure(call, refusal) or ProtocolViolationError(f"{name}: no content")
            timeout["read"] = usual  # httpcore looks again when the body starts
            read = sender.wire.chunks(response, Line())
            while chunk := await read():
                if size is not None and file.tell() + len(chunk) > size:
                    raise ProtocolViolationError(f"{name}: the server sent more than {size} bytes")
                await connection.io.offload(file.write, chunk)
        finally:
            await sender.wire.release(response)

    try:
        await retry.repeat(name, attempt, retries=settings.max_retries, sleep=connection.io.sleep)
    except HTTPX_ERRORS as error:
        raise sender.network_error(outgoing, error) from error
