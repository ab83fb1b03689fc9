"""`client.provider`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound
from .auth import AsyncProviderAuth, ProviderAuth

if TYPE_CHECKING:
    from .account_usage import AsyncProviderAccountUsage, ProviderAccountUsage
    from .auth_execute import AsyncProviderAuthExecute, ProviderAuthExecute
    from .auth_prompts import AsyncProviderAuthPrompts, ProviderAuthPrompts
    from .discover_models import AsyncProviderDiscoverModels, ProviderDiscoverModels
    from .list_ import AsyncProviderList, ProviderList
    from .models_refresh import AsyncProviderModelsRefresh, ProviderModelsRefresh
    from .oauth_authorize import AsyncProviderOauthAuthorize, ProviderOauthAuthorize
    from .oauth_callback import AsyncProviderOauthCallback, ProviderOauthCallback
    from .refresh import AsyncProviderRefresh, ProviderRefresh
    from .remove import AsyncProviderRemove, ProviderRemove
    from .test import AsyncProviderTest, ProviderTest


class ProviderNamespace(Bound):
    """`client.provider`"""

    @cached_property
    def account(self) -> ProviderAccountNamespace:
        return ProviderAccountNamespace(self._requester)

    @cached_property
    def auth(self) -> ProviderAuthNamespace:
        """List the ways to sign in to each provider."""
        return ProviderAuthNamespace(self._requester)

    @cached_property
    def discover(self) -> ProviderDiscoverNamespace:
        return ProviderDiscoverNamespace(self._requester)

    @cached_property
    def list(self) -> ProviderList:
        """List providers and their models, and which ones are ready to use."""
        from .list_ import ProviderList

        return ProviderList(self._requester)

    @cached_property
    def models(self) -> ProviderModelsNamespace:
        return ProviderModelsNamespace(self._requester)

    @cached_property
    def oauth(self) -> ProviderOauthNamespace:
        return ProviderOauthNamespace(self._requester)

    @cached_property
    def refresh(self) -> ProviderRefresh:
        """Download the catalog of providers again."""
        from .refresh import ProviderRefresh

        return ProviderRefresh(self._requester)

    @cached_property
    def remove(self) -> ProviderRemove:
        """Take a provider out of the project's config, and forget its key."""
        from .remove import ProviderRemove

        return ProviderRemove(self._requester)

    @cached_property
    def test(self) -> ProviderTest:
        """Send a provider one small, real request, to see whether it works."""
        from .test import ProviderTest

        return ProviderTest(self._requester)


class AsyncProviderNamespace(AsyncBound):
    """`client.provider`"""

    @cached_property
    def account(self) -> AsyncProviderAccountNamespace:
        return AsyncProviderAccountNamespace(self._requester)

    @cached_property
    def auth(self) -> AsyncProviderAuthNamespace:
        """List the ways to sign in to each provider."""
        return AsyncProviderAuthNamespace(self._requester)

    @cached_property
    def discover(self) -> AsyncProviderDiscoverNamespace:
        return AsyncProviderDiscoverNamespace(self._requester)

    @cached_property
    def list(self) -> AsyncProviderList:
        """List providers and their models, and which ones are ready to use."""
        from .list_ import AsyncProviderList

        return AsyncProviderList(self._requester)

    @cached_property
    def models(self) -> AsyncProviderModelsNamespace:
        return AsyncProviderModelsNamespace(self._requester)

    @cached_property
    def oauth(self) -> AsyncProviderOauthNamespace:
        return AsyncProviderOauthNamespace(self._requester)

    @cached_property
    def refresh(self) -> AsyncProviderRefresh:
        """Download the catalog of providers again."""
        from .refresh import AsyncProviderRefresh

        return AsyncProviderRefresh(self._requester)

    @cached_property
    def remove(self) -> AsyncProviderRemove:
        """Take a provider out of the project's config, and forget its key."""
        from .remove import AsyncProviderRemove

        return AsyncProviderRemove(self._requester)

    @cached_property
    def test(self) -> AsyncProviderTest:
        """Send a provider one small, real request, to see whether it works."""
        from .test import AsyncProviderTest

        return AsyncProviderTest(self._requester)


class ProviderAccountNamespace(Bound):
    """`client.provider.account`"""

    @cached_property
    def usage(self) -> ProviderAccountUsage:
        """Ask a provider how much of the account is used."""
        from .account_usage import ProviderAccountUsage

        return ProviderAccountUsage(self._requester)


class AsyncProviderAccountNamespace(AsyncBound):
    """`client.provider.account`"""

    @cached_property
    def usage(self) -> AsyncProviderAccountUsage:
        """Ask a provider how much of the account is used."""
        from .account_usage import AsyncProviderAccountUsage

        return AsyncProviderAccountUsage(self._requester)


class ProviderAuthNamespace(ProviderAuth):
    """List the ways to sign in to each provider."""

    @cached_property
    def execute(self) -> ProviderAuthExecute:
        """Sign in to a provider with the answers to its prompts."""
        from .auth_execute import ProviderAuthExecute

        return ProviderAuthExecute(self._requester)

    @cached_property
    def prompts(self) -> ProviderAuthPrompts:
        """List what a provider's sign-in method needs to ask."""
        from .auth_prompts import ProviderAuthPrompts

        return ProviderAuthPrompts(self._requester)


class AsyncProviderAuthNamespace(AsyncProviderAuth):
    """List the ways to sign in to each provider."""

    @cached_property
    def execute(self) -> AsyncProviderAuthExecute:
        """Sign in to a provider with the answers to its prompts."""
        from .auth_execute import AsyncProviderAuthExecute

        return AsyncProviderAuthExecute(self._requester)

    @cached_property
    def prompts(self) -> AsyncProviderAuthPrompts:
        """List what a provider's sign-in method needs to ask."""
        from .auth_prompts import AsyncProviderAuthPrompts

        return AsyncProviderAuthPrompts(self._requester)


class ProviderDiscoverNamespace(Bound):
    """`client.provider.discover`"""

    @cached_property
    def models(self) -> ProviderDiscoverModels:
        """Ask an OpenAI-compatible URL which models it has."""
        from .discover_models import ProviderDiscoverModels

        return ProviderDiscoverModels(self._requester)


class AsyncProviderDiscoverNamespace(AsyncBound):
    """`client.provider.discover`"""

    @cached_property
    def models(self) -> AsyncProviderDiscoverModels:
        """Ask an OpenAI-compatible URL which models it has."""
        from .discover_models import AsyncProviderDiscoverModels

        return AsyncProviderDiscoverModels(self._requester)


class ProviderModelsNamespace(Bound):
    """`client.provider.models`"""

    @cached_property
    def refresh(self) -> ProviderModelsRefresh:
        """Ask the project's providers again which models they have."""
        from .models_refresh import ProviderModelsRefresh

        return ProviderModelsRefresh(self._requester)


class AsyncProviderModelsNamespace(AsyncBound):
    """`client.provider.models`"""

    @cached_property
    def refresh(self) -> AsyncProviderModelsRefresh:
        """Ask the project's providers again which models they have."""
        from .models_refresh import AsyncProviderModelsRefresh

        return AsyncProviderModelsRefresh(self._requester)


class ProviderOauthNamespace(Bound):
    """`client.provider.oauth`"""

    @cached_property
    def authorize(self) -> ProviderOauthAuthorize:
        """Get the URL that begins a provider's OAuth sign-in."""
        from .oauth_authorize import ProviderOauthAuthorize

        return ProviderOauthAuthorize(self._requester)

    @cached_property
    def callback(self) -> ProviderOauthCallback:
        """Finish a provider's OAuth sign-in."""
        from .oauth_callback import ProviderOauthCallback

        return ProviderOauthCallback(self._requester)


class AsyncProviderOauthNamespace(AsyncBound):
    """`client.provider.oauth`"""

    @cached_property
    def authorize(self) -> AsyncProviderOauthAuthorize:
        """Get the URL that begins a provider's OAuth sign-in."""
        from .oauth_authorize import AsyncProviderOauthAuthorize

        return AsyncProviderOauthAuthorize(self._requester)

    @cached_property
    def callback(self) -> AsyncProviderOauthCallback:
        """Finish a provider's OAuth sign-in."""
        from .oauth_callback import AsyncProviderOauthCallback

        return AsyncProviderOauthCallback(self._requester)
