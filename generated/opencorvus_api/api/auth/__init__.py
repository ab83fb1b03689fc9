"""`client.auth`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .remove import AsyncAuthRemove, AuthRemove
    from .set_ import AsyncAuthSet, AuthSet


class AuthNamespace(Bound):
    """`client.auth`"""

    @cached_property
    def remove(self) -> AuthRemove:
        """Forget the key or token saved for a provider."""
        from .remove import AuthRemove

        return AuthRemove(self._requester)

    @cached_property
    def set(self) -> AuthSet:
        """Save a provider's key or token on the server."""
        from .set_ import AuthSet

        return AuthSet(self._requester)


class AsyncAuthNamespace(AsyncBound):
    """`client.auth`"""

    @cached_property
    def remove(self) -> AsyncAuthRemove:
        """Forget the key or token saved for a provider."""
        from .remove import AsyncAuthRemove

        return AsyncAuthRemove(self._requester)

    @cached_property
    def set(self) -> AsyncAuthSet:
        """Save a provider's key or token on the server."""
        from .set_ import AsyncAuthSet

        return AsyncAuthSet(self._requester)
