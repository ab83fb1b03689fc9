"""What may be tried again, and after how long."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Mapping
from datetime import UTC
from email.utils import parsedate_to_datetime

import httpx

READS = frozenset({"GET", "HEAD", "OPTIONS"})
# 500 is absent because both servers use it for ordinary outcomes, such as an aborted turn.
TRANSIENT_STATUSES = frozenset({408, 429, 502, 503, 504, 529})
# Only these come before the first byte. A kept-alive connection that breaks may have delivered the request.
UNSENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
TRANSIENT_FAILURES = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError, httpx.ProxyError)

FIRST_DELAY = 0.5
LONGEST_DELAY = 8.0
LONGEST_RETRY_AFTER = 30.0


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a `Retry-After` header asks for, as a number or as a date."""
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
    """The wait after so many failures in a row: what the server asked for, or else a jittered doubling."""
    if asked is not None:
        return min(asked, LONGEST_RETRY_AFTER)
    return min(first * 2.0 ** min(failures - 1, 64), longest) * random.uniform(0.75, 1.0)
