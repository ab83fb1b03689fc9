"""`client.opencode.credential`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .activate import AsyncCredentialActivate, CredentialActivate
    from .create import AsyncCredentialCreate, CredentialCreate
    from .list_ import AsyncCredentialList, CredentialList
    from .remove import AsyncCredentialRemove, CredentialRemove
    from .update import AsyncCredentialUpdate, CredentialUpdate


class CredentialNamespace(Bound):
    """`client.opencode.credential`"""

    @cached_property
    def activate(self) -> CredentialActivate:
        """Make a saved credential the one that its integration uses."""
        from .activate import CredentialActivate

        return CredentialActivate(self._requester)

    @cached_property
    def create(self) -> CredentialCreate:
        """Save a key or token for an integration."""
        from .create import CredentialCreate

        return CredentialCreate(self._requester)

    @cached_property
    def list(self) -> CredentialList:
        """List the saved keys and tokens."""
        from .list_ import CredentialList

        return CredentialList(self._requester)

    @cached_property
    def remove(self) -> CredentialRemove:
        """Forget a saved key or token."""
        from .remove import CredentialRemove

        return CredentialRemove(self._requester)

    @cached_property
    def update(self) -> CredentialUpdate:
        """Change the label of a saved credential."""
        from .update import CredentialUpdate

        return CredentialUpdate(self._requester)


class AsyncCredentialNamespace(AsyncBound):
    """`client.opencode.credential`"""

    @cached_property
    def activate(self) -> AsyncCredentialActivate:
        """Make a saved credential the one that its integration uses."""
        from .activate import AsyncCredentialActivate

        return AsyncCredentialActivate(self._requester)

    @cached_property
    def create(self) -> AsyncCredentialCreate:
        """Save a key or token for an integration."""
        from .create import AsyncCredentialCreate

        return AsyncCredentialCreate(self._requester)

    @cached_property
    def list(self) -> AsyncCredentialList:
        """List the saved keys and tokens."""
        from .list_ import AsyncCredentialList

        return AsyncCredentialList(self._requester)

    @cached_property
    def remove(self) -> AsyncCredentialRemove:
        """Forget a saved key or token."""
        from .remove import AsyncCredentialRemove

        return AsyncCredentialRemove(self._requester)

    @cached_property
    def update(self) -> AsyncCredentialUpdate:
        """Change the label of a saved credential."""
        from .update import AsyncCredentialUpdate

        return AsyncCredentialUpdate(self._requester)
