"""Writes the body of a reply to a file as it arrives."""

from __future__ import annotations

from typing import BinaryIO

from opencorvus_api.runtime import Call

from ..errors import ProtocolViolationError
from . import retry
from .connection import Connection
from .http_clients import AbortHandle
from .outgoing import Outgoing
from .sender import HTTPX_ERRORS


async def download(
    connection: Connection, call: Call[bytes], file: BinaryIO, *, size: int | None = None, first_byte: float = 0.0
) -> None:
    """Append the body to `file`. The call must only read, since a failed attempt is repeated.

    Args:
        size: How long the file may become.
        first_byte: Seconds for which to wait for the reply to begin, if that is longer than the client's timeout.
    """
    settings, sender = connection.settings, connection.sender
    outgoing, start = Outgoing(call, settings), file.tell()
    name, usual = call.operation.id, settings.timeout["read"]

    async def attempt() -> None:
        if file.tell() != start:
            file.truncate(file.seek(start))
        timeout = {**settings.timeout, "read": usual and max(usual, first_byte)}
        async with connection.wrapped(outgoing, for_helper=True):
            response = await sender.open(outgoing, settings, timeout, None)
        try:
            if not response.is_success:
                refusal = await sender.read(outgoing, response, None, settings.max_response_size)
                raise connection.failure(call, refusal) or ProtocolViolationError(
                    f"{name}: the server did not send the file"
                )
            timeout["read"] = usual  # httpcore reads this value again when the body starts.
            read = sender.http.chunks(response, AbortHandle())
            while chunk := await read():
                if size is not None and file.tell() + len(chunk) > size:
                    raise ProtocolViolationError(f"{name}: the server sent more than {size} bytes")
                await connection.io.offload(file.write, chunk)
        finally:
            await sender.http.release(response)

    try:
        await retry.repeat(name, attempt, retries=settings.max_retries, sleep=connection.io.sleep)
    except HTTPX_ERRORS as error:
        raise sender.network_error(outgoing, error) from error
