"""Bearer tokens that renew themselves, for a server behind a gateway."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from datetime import datetime

import attrs

from ..errors import AuthenticationError
from . import checks
from .forks import PerProcess
from .io import IO, Signal, SyncIO, drive
from .logs import log
from .starting import async_io

__all__ = ["RefreshingToken", "Token"]

_MARGIN = 30.0  # A token is replaced this many seconds before it expires.


@attrs.frozen
class Token:
    """A bearer token. `expires_at` is a datetime or seconds since the epoch, if it is known."""

    value: str = attrs.field(repr=False)
    expires_at: float | datetime | None = None


class _Grant:
    """A token in use."""

    def __init__(self, fetched: str | Token) -> None:
        token = fetched if isinstance(fetched, Token) else Token(fetched)
        if not isinstance(token.value, str) or not token.value.strip():
            raise TypeError("the function given to RefreshingToken must return a non-empty string or a Token")
        self.value = token.value.strip()
        self.header = checks.headers({"Authorization": f"Bearer {self.value}"})
        self.renew_at = float("inf")
        if (expiry := token.expires_at) is not None:
            expiry = expiry.timestamp() if isinstance(expiry, datetime) else expiry
            self.renew_at = expiry - min(_MARGIN, (expiry - time.time()) / 2)

    def expire(self) -> None:
        """Note a 401. A newer grant is not affected, so a late 401 causes no second refresh."""
        self.renew_at = 0.0


class _Refresh:
    """One call of `fetch`, whose outcome all its waiters share. They may be on any thread or loop."""

    def __init__(self) -> None:
        self.pid = os.getpid()
        self.waiters: list[Signal] = []
        self.grant: _Grant | None = None
        self.error: Exception | None = None


_fetching: ContextVar[_Refresh | None] = ContextVar("fetching", default=None)


def _no_token(cause: Exception) -> AuthenticationError:
    # The message names only the cause's class, because its text may quote a secret.
    return AuthenticationError(
        f"Could not get a token: the function given to RefreshingToken failed with {type(cause).__name__}",
        status_code=401,
    )


class RefreshingToken:
    """Supplies `Authorization: Bearer ...`, and renews the token before it expires or once it is refused.

    Args:
        fetch: Returns a string or a `Token`. It may be sync or async. Concurrent requests share one call.
        revoke: Called with the token's value by `logout` and `alogout`. It may be sync or async.
    """

    def __init__(
        self,
        fetch: Callable[[], str | Token | Awaitable[str | Token]],
        revoke: Callable[[str], object] | None = None,
    ) -> None:
        if not callable(fetch):
            raise TypeError(
                "RefreshingToken needs a function that returns a token. "
                "To use a fixed token, put it in the Authorization header with headers="
            )
        self._fetch = fetch
        self._revoke = revoke
        self._lock = PerProcess(threading.Lock)
        self._grant: _Grant | None = None
        self._refresh: _Refresh | None = None
        self._failure: Exception | None = None  # This is the latest error from `fetch`.

    def __repr__(self) -> str:
        return "RefreshingToken()"

    def logout(self) -> None:
        """Forget the token and revoke it. The next request fetches a new one. In async code, use `alogout`."""
        drive(self._logout(SyncIO()))

    async def alogout(self) -> None:
        """`logout` for async code."""
        await self._logout(async_io())

    async def _logout(self, io: IO) -> None:
        with self._lock():
            grant, self._grant, self._refresh = self._grant, None, None
        if grant is not None and self._revoke is not None:
            await io.call(self._revoke, grant.value)

    async def _current(self, io: IO, known: Exception | None) -> _Grant:
        """Return a token to send, and fetch one if necessary.

        `known` is the value of `_failure` when the request began. If `fetch` has failed since, this raises that error.
        """
        while True:
            with self._lock():
                if self._grant and time.time() < self._grant.renew_at:
                    return self._grant
                if self._refresh and self._refresh.pid != os.getpid():  # Its thread does not exist after a fork.
                    self._refresh = None
                must_fetch = self._refresh is None
                if must_fetch and self._failure and self._failure is not known:
                    raise _no_token(self._failure) from self._failure
                if not must_fetch and self._refresh is _fetching.get():
                    raise RuntimeError(
                        "Could not get a token: the function given to RefreshingToken made a request that needs that "
                        "same token. Make the request with client.with_options(auth=None)"
                    )
                refresh = self._refresh = self._refresh or _Refresh()
                refresh.waiters.append(done := io.signal())
            if must_fetch and io.is_async:
                # A separate task fetches, so cancelling the caller does not waste a single-use refresh token.
                io.spawn(self._renew(io, refresh), "opencorvus-token")
            elif must_fetch:
                await self._renew(io, refresh)
            await done.wait()
            if refresh.error:
                raise _no_token(refresh.error) from refresh.error
            if refresh.grant:
                return refresh.grant

    async def _renew(self, io: IO, refresh: _Refresh) -> None:
        log.debug("fetching a token")
        outside = _fetching.set(refresh)
        try:
            fetched: str | Token = await io.call(self._fetch)
            refresh.grant = _Grant(fetched)
        except Exception as error:
            refresh.error = error
        finally:
            _fetching.reset(outside)
            with self._lock():
                if self._refresh is refresh:  # Otherwise there was a logout meanwhile.
                    self._grant, self._refresh = refresh.grant or self._grant, None
                    self._failure = refresh.error
            for waiter in refresh.waiters:
                waiter.set()
