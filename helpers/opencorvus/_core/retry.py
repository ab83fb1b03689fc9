"""Decides which requests may be retried, and after how long."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime
from typing import TypeVar

import httpx

from ..errors import APIStatusError, NetworkError
from .logs import log

T = TypeVar("T")

READS = frozenset({"GET", "HEAD", "OPTIONS"})
# Only these errors mean that nothing was sent. A kept-alive connection that breaks may have delivered the request.
UNSENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
TRANSIENT_FAILURES = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)

FIRST_DELAY = 0.5
LONGEST_DELAY = 8.0
LONGEST_RETRY_AFTER = 30.0


class BusyReplyError(Exception):
    """Carries a response with a transient status out of an attempt, for `repeat` to try again."""

    def __init__(self, response: httpx.Response) -> None:
        self.response = response


def is_transient_status(status: int) -> bool:
    """Return whether a status may go away on a retry. Servers use 500 for final outcomes, so it does not."""
    return status in (408, 429) or status > 501


def is_transient(error: BaseException | None) -> bool:
    """Return whether an error comes from the network or a gateway, and so says nothing of what the server did."""
    if isinstance(error, APIStatusError):
        return is_transient_status(error.status_code)
    return isinstance(error, (NetworkError, BusyReplyError, *TRANSIENT_FAILURES))


async def repeat(
    name: str,
    attempt: Callable[[], Awaitable[T]],
    *,
    retries: float,
    sleep: Callable[[float], Awaitable[object]],
    when: Callable[[Exception], bool] = is_transient,
    longest: float = LONGEST_DELAY,
) -> T:
    """Make attempts until one succeeds. Raises an error for which `when` is false, or the last after `retries`."""
    failures = 0
    while True:
        try:
            return await attempt()
        except Exception as error:
            if failures >= retries or not when(error):
                raise
            asked = retry_after(error.response.headers) if isinstance(error, BusyReplyError) else None
        failures += 1
        wait = delay(failures, asked, min(FIRST_DELAY, longest), longest)
        log.info("%s: retry %d of %g in %.2f s", name, failures, retries, wait)
        await sleep(wait)


def retry_after(headers: Mapping[str, str]) -> float | None:
    """Return the seconds that a `Retry-After` header asks for, as a number or as a date."""
    text = headers.get("retry-after", "")
    try:
        seconds = float(text)
    except ValueError:
        try:
            date = parsedate_to_datetime(text)
        except (ValueError, OverflowError):
            return None
        seconds = date.replace(tzinfo=date.tzinfo or UTC).timestamp() - time.time()
    return max(seconds, 0.0) if math.isfinite(seconds) else None


def delay(failures: int, asked: float | None, first: float = FIRST_DELAY, longest: float = LONGEST_DELAY) -> float:
    """Return the wait before a retry: what the server asked for, or else an exponential backoff with jitter."""
    if asked is not None:
        return min(asked, LONGEST_RETRY_AFTER)
    return min(first * 2.0 ** min(failures - 1, 64), longest) * random.uniform(0.75, 1.0)
