"""Bearer tokens that renew themselves, for a server behind a gateway."""

from __future__ import annotations

import inspect
import os
import threading
import time
from collections.abc import Awaitable, Callable, Generator
from contextvars import ContextVar
from datetime import datetime
from typing import Any

import attrs

from ..errors import AuthenticationError
from .forks import PerProcess
from .headers import clean_headers
from .io import IO, Signal, SyncIO, drive
from .logs import log

__all__ = ["RefreshingToken", "Token"]

_MARGIN = 30.0  # seconds before its expiry at which a token is replaced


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
            raise TypeError("fetch must return a non-empty string or a Token")
        self.value = token.value.strip()
        self.header = clean_headers({"Authorization": f"Bearer {self.value}"})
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


class _Finished:
    def __await__(self) -> Generator[Any, None, None]:
        yield from ()


def _no_token(cause: Exception) -> AuthenticationError:
    # Only the cause's class: its text may quote a secret.
    return AuthenticationError(f"Could not get a token: fetch failed with {type(cause).__name__}", status_code=401)


class RefreshingToken:
    """Supplies `Authorization: Bearer ...`, and renews the token before it expires or once it is refused.

    Args:
        fetch: Returns a string or a `Token`. Sync or async. Requests that need a token together share one call.
        revoke: Called with the token's value by `logout`. Sync or async.
    """

    def __init__(
        self,
        fetch: Callable[[], str | Token | Awaitable[str | Token]],
        revoke: Callable[[str], object] | None = None,
    ) -> None:
        if not callable(fetch):
            raise TypeError("fetch must be a function; a fixed token goes in the Authorization header")
        self._fetch = fetch
        self._revoke = revoke
        self._lock = PerProcess(threading.Lock)
        self._grant: _Grant | None = None
        self._refresh: _Refresh | None = None
        self._failure: Exception | None = None  # the latest of `fetch`

    def __repr__(self) -> str:
        return "RefreshingToken()"

    def logout(self) -> Awaitable[None]:
        """Forget the token and revoke it. The next request fetches a new one. In async code, await the result."""
        with self._lock():
            grant, self._grant, self._refresh = self._grant, None, None
        if grant is None or self._revoke is None:
            return _Finished()
        outcome = self._revoke(grant.value)
        if inspect.isawaitable(outcome):
            import asyncio

            try:
                asyncio.get_running_loop()
            except RuntimeError:
                drive(SyncIO().call(lambda: outcome))
            else:
                return asyncio.ensure_future(outcome)
        return _Finished()

    async def _current(self, io: IO, known: Exception | None) -> _Grant:
        """A token to send. `known` is `_failure` as it was when the request began, which shares any later one."""
        while True:
            with self._lock():
                if self._grant and time.time() < self._grant.renew_at:
                    return self._grant
                if self._refresh and self._refresh.pid != os.getpid():  # its thread stayed behind at a fork
                    self._refresh = None
                leads = self._refresh is None
                if leads and self._failure and self._failure is not known:
                    raise _no_token(self._failure) from self._failure
                if not leads and self._refresh is _fetching.get():
                    raise RuntimeError("fetch would wait for its own token: give it client.with_options(auth=None)")
                refresh = self._refresh = self._refresh or _Refresh()
                refresh.waiters.append(done := io.signal())
            if leads and io.is_async:
                # A task of its own, so that cancelling the caller does not waste a single-use refresh token.
                io.spawn(self._renew(io, refresh), "opencorvus-token")
            elif leads:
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
                if self._refresh is refresh:  # otherwise there was a logout meanwhile
                    self._grant, self._refresh = refresh.grant or self._grant, None
                    self._failure = refresh.error
            for waiter in refresh.waiters:
                waiter.set()
