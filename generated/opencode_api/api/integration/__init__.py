"""`client.opencode.integration`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .command_cancel import AsyncIntegrationCommandCancel, IntegrationCommandCancel
    from .command_connect import AsyncIntegrationCommandConnect, IntegrationCommandConnect
    from .command_status import AsyncIntegrationCommandStatus, IntegrationCommandStatus
    from .connect_external import AsyncIntegrationConnectExternal, IntegrationConnectExternal
    from .connect_key import AsyncIntegrationConnectKey, IntegrationConnectKey
    from .get import AsyncIntegrationGet, IntegrationGet
    from .list_ import AsyncIntegrationList, IntegrationList
    from .oauth_cancel import AsyncIntegrationOauthCancel, IntegrationOauthCancel
    from .oauth_complete import AsyncIntegrationOauthComplete, IntegrationOauthComplete
    from .oauth_connect import AsyncIntegrationOauthConnect, IntegrationOauthConnect
    from .oauth_status import AsyncIntegrationOauthStatus, IntegrationOauthStatus


class IntegrationNamespace(Bound):
    """`client.opencode.integration`"""

    @cached_property
    def command(self) -> IntegrationCommandNamespace:
        return IntegrationCommandNamespace(self._requester)

    @cached_property
    def connect(self) -> IntegrationConnectNamespace:
        return IntegrationConnectNamespace(self._requester)

    @cached_property
    def get(self) -> IntegrationGet:
        """Read one integration, with its ways to sign in."""
        from .get import IntegrationGet

        return IntegrationGet(self._requester)

    @cached_property
    def list(self) -> IntegrationList:
        """List the services that the server can sign in to."""
        from .list_ import IntegrationList

        return IntegrationList(self._requester)

    @cached_property
    def oauth(self) -> IntegrationOauthNamespace:
        return IntegrationOauthNamespace(self._requester)


class AsyncIntegrationNamespace(AsyncBound):
    """`client.opencode.integration`"""

    @cached_property
    def command(self) -> AsyncIntegrationCommandNamespace:
        return AsyncIntegrationCommandNamespace(self._requester)

    @cached_property
    def connect(self) -> AsyncIntegrationConnectNamespace:
        return AsyncIntegrationConnectNamespace(self._requester)

    @cached_property
    def get(self) -> AsyncIntegrationGet:
        """Read one integration, with its ways to sign in."""
        from .get import AsyncIntegrationGet

        return AsyncIntegrationGet(self._requester)

    @cached_property
    def list(self) -> AsyncIntegrationList:
        """List the services that the server can sign in to."""
        from .list_ import AsyncIntegrationList

        return AsyncIntegrationList(self._requester)

    @cached_property
    def oauth(self) -> AsyncIntegrationOauthNamespace:
        return AsyncIntegrationOauthNamespace(self._requester)


class IntegrationCommandNamespace(Bound):
    """`client.opencode.integration.command`"""

    @cached_property
    def cancel(self) -> IntegrationCommandCancel:
        """Give up a sign-in that runs a command."""
        from .command_cancel import IntegrationCommandCancel

        return IntegrationCommandCancel(self._requester)

    @cached_property
    def connect(self) -> IntegrationCommandConnect:
        """Start a sign-in that runs a command."""
        from .command_connect import IntegrationCommandConnect

        return IntegrationCommandConnect(self._requester)

    @cached_property
    def status(self) -> IntegrationCommandStatus:
        """Report how a sign-in that runs a command is going."""
        from .command_status import IntegrationCommandStatus

        return IntegrationCommandStatus(self._requester)


class AsyncIntegrationCommandNamespace(AsyncBound):
    """`client.opencode.integration.command`"""

    @cached_property
    def cancel(self) -> AsyncIntegrationCommandCancel:
        """Give up a sign-in that runs a command."""
        from .command_cancel import AsyncIntegrationCommandCancel

        return AsyncIntegrationCommandCancel(self._requester)

    @cached_property
    def connect(self) -> AsyncIntegrationCommandConnect:
        """Start a sign-in that runs a command."""
        from .command_connect import AsyncIntegrationCommandConnect

        return AsyncIntegrationCommandConnect(self._requester)

    @cached_property
    def status(self) -> AsyncIntegrationCommandStatus:
        """Report how a sign-in that runs a command is going."""
        from .command_status import AsyncIntegrationCommandStatus

        return AsyncIntegrationCommandStatus(self._requester)


class IntegrationConnectNamespace(Bound):
    """`client.opencode.integration.connect`"""

    @cached_property
    def external(self) -> IntegrationConnectExternal:
        """Use credentials that another program manages."""
        from .connect_external import IntegrationConnectExternal

        return IntegrationConnectExternal(self._requester)

    @cached_property
    def key(self) -> IntegrationConnectKey:
        """Sign in to an integration with an API key."""
        from .connect_key import IntegrationConnectKey

        return IntegrationConnectKey(self._requester)


class AsyncIntegrationConnectNamespace(AsyncBound):
    """`client.opencode.integration.connect`"""

    @cached_property
    def external(self) -> AsyncIntegrationConnectExternal:
        """Use credentials that another program manages."""
        from .connect_external import AsyncIntegrationConnectExternal

        return AsyncIntegrationConnectExternal(self._requester)

    @cached_property
    def key(self) -> AsyncIntegrationConnectKey:
        """Sign in to an integration with an API key."""
        from .connect_key import AsyncIntegrationConnectKey

        return AsyncIntegrationConnectKey(self._requester)


class IntegrationOauthNamespace(Bound):
    """`client.opencode.integration.oauth`"""

    @cached_property
    def cancel(self) -> IntegrationOauthCancel:
        """Give up an OAuth sign-in."""
        from .oauth_cancel import IntegrationOauthCancel

        return IntegrationOauthCancel(self._requester)

    @cached_property
    def complete(self) -> IntegrationOauthComplete:
        """Finish an OAuth sign-in with its code."""
        from .oauth_complete import IntegrationOauthComplete

        return IntegrationOauthComplete(self._requester)

    @cached_property
    def connect(self) -> IntegrationOauthConnect:
        """Start an OAuth sign-in."""
        from .oauth_connect import IntegrationOauthConnect

        return IntegrationOauthConnect(self._requester)

    @cached_property
    def status(self) -> IntegrationOauthStatus:
        """Report how an OAuth sign-in is going."""
        from .oauth_status import IntegrationOauthStatus

        return IntegrationOauthStatus(self._requester)


class AsyncIntegrationOauthNamespace(AsyncBound):
    """`client.opencode.integration.oauth`"""

    @cached_property
    def cancel(self) -> AsyncIntegrationOauthCancel:
        """Give up an OAuth sign-in."""
        from .oauth_cancel import AsyncIntegrationOauthCancel

        return AsyncIntegrationOauthCancel(self._requester)

    @cached_property
    def complete(self) -> AsyncIntegrationOauthComplete:
        """Finish an OAuth sign-in with its code."""
        from .oauth_complete import AsyncIntegrationOauthComplete

        return AsyncIntegrationOauthComplete(self._requester)

    @cached_property
    def connect(self) -> AsyncIntegrationOauthConnect:
        """Start an OAuth sign-in."""
        from .oauth_connect import AsyncIntegrationOauthConnect

        return AsyncIntegrationOauthConnect(self._requester)

    @cached_property
    def status(self) -> AsyncIntegrationOauthStatus:
        """Report how an OAuth sign-in is going."""
        from .oauth_status import AsyncIntegrationOauthStatus

        return AsyncIntegrationOauthStatus(self._requester)
