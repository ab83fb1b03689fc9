"""`client.config`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AsyncConfigGet, ConfigGet
    from .prompt import AsyncConfigPrompt, ConfigPrompt
    from .providers import AsyncConfigProviders, ConfigProviders
    from .proxy_test import AsyncConfigProxyTest, ConfigProxyTest
    from .update import AsyncConfigUpdate, ConfigUpdate


class ConfigNamespace(Bound):
    """`client.config`"""

    @cached_property
    def get(self) -> ConfigGet:
        """Read the settings in force for the project; API keys come back unmasked."""
        from .get import ConfigGet

        return ConfigGet(self._requester)

    @cached_property
    def prompt(self) -> ConfigPrompt:
        """List the prompts that config can replace, with their default and current text."""
        from .prompt import ConfigPrompt

        return ConfigPrompt(self._requester)

    @cached_property
    def providers(self) -> ConfigProviders:
        """List the providers that are set up, and each one's default model."""
        from .providers import ConfigProviders

        return ConfigProviders(self._requester)

    @cached_property
    def proxy(self) -> ConfigProxyNamespace:
        return ConfigProxyNamespace(self._requester)

    @cached_property
    def update(self) -> ConfigUpdate:
        """Merge changes into the project's config file; a null removes a key."""
        from .update import ConfigUpdate

        return ConfigUpdate(self._requester)


class AsyncConfigNamespace(AsyncBound):
    """`client.config`"""

    @cached_property
    def get(self) -> AsyncConfigGet:
        """Read the settings in force for the project; API keys come back unmasked."""
        from .get import AsyncConfigGet

        return AsyncConfigGet(self._requester)

    @cached_property
    def prompt(self) -> AsyncConfigPrompt:
        """List the prompts that config can replace, with their default and current text."""
        from .prompt import AsyncConfigPrompt

        return AsyncConfigPrompt(self._requester)

    @cached_property
    def providers(self) -> AsyncConfigProviders:
        """List the providers that are set up, and each one's default model."""
        from .providers import AsyncConfigProviders

        return AsyncConfigProviders(self._requester)

    @cached_property
    def proxy(self) -> AsyncConfigProxyNamespace:
        return AsyncConfigProxyNamespace(self._requester)

    @cached_property
    def update(self) -> AsyncConfigUpdate:
        """Merge changes into the project's config file; a null removes a key."""
        from .update import AsyncConfigUpdate

        return AsyncConfigUpdate(self._requester)


class ConfigProxyNamespace(Bound):
    """`client.config.proxy`"""

    @cached_property
    def test(self) -> ConfigProxyTest:
        """Try proxy settings with one outgoing request, without saving them."""
        from .proxy_test import ConfigProxyTest

        return ConfigProxyTest(self._requester)


class AsyncConfigProxyNamespace(AsyncBound):
    """`client.config.proxy`"""

    @cached_property
    def test(self) -> AsyncConfigProxyTest:
        """Try proxy settings with one outgoing request, without saving them."""
        from .proxy_test import AsyncConfigProxyTest

        return AsyncConfigProxyTest(self._requester)
