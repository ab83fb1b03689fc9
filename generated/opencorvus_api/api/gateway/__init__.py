"""`client.gateway`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .capabilities import AsyncGatewayCapabilities, GatewayCapabilities
    from .channel_message import AsyncGatewayChannelMessage, GatewayChannelMessage
    from .control_action import AsyncGatewayControlAction, GatewayControlAction
    from .control_message import AsyncGatewayControlMessage, GatewayControlMessage
    from .stats import AsyncGatewayStats, GatewayStats


class GatewayNamespace(Bound):
    """`client.gateway`"""

    @cached_property
    def capabilities(self) -> GatewayCapabilities:
        """List the actions that gateway.control.action accepts."""
        from .capabilities import GatewayCapabilities

        return GatewayCapabilities(self._requester)

    @cached_property
    def channel(self) -> GatewayChannelNamespace:
        return GatewayChannelNamespace(self._requester)

    @cached_property
    def control(self) -> GatewayControlNamespace:
        return GatewayControlNamespace(self._requester)

    @cached_property
    def stats(self) -> GatewayStats:
        """Get an overview of the project, its tasks and its chat platforms."""
        from .stats import GatewayStats

        return GatewayStats(self._requester)


class AsyncGatewayNamespace(AsyncBound):
    """`client.gateway`"""

    @cached_property
    def capabilities(self) -> AsyncGatewayCapabilities:
        """List the actions that gateway.control.action accepts."""
        from .capabilities import AsyncGatewayCapabilities

        return AsyncGatewayCapabilities(self._requester)

    @cached_property
    def channel(self) -> AsyncGatewayChannelNamespace:
        return AsyncGatewayChannelNamespace(self._requester)

    @cached_property
    def control(self) -> AsyncGatewayControlNamespace:
        return AsyncGatewayControlNamespace(self._requester)

    @cached_property
    def stats(self) -> AsyncGatewayStats:
        """Get an overview of the project, its tasks and its chat platforms."""
        from .stats import AsyncGatewayStats

        return AsyncGatewayStats(self._requester)


class GatewayChannelNamespace(Bound):
    """`client.gateway.channel`"""

    @cached_property
    def message(self) -> GatewayChannelMessage:
        """Hand the gateway a message from the named chat platform; it may start a task."""
        from .channel_message import GatewayChannelMessage

        return GatewayChannelMessage(self._requester)


class AsyncGatewayChannelNamespace(AsyncBound):
    """`client.gateway.channel`"""

    @cached_property
    def message(self) -> AsyncGatewayChannelMessage:
        """Hand the gateway a message from the named chat platform; it may start a task."""
        from .channel_message import AsyncGatewayChannelMessage

        return AsyncGatewayChannelMessage(self._requester)


class GatewayControlNamespace(Bound):
    """`client.gateway.control`"""

    @cached_property
    def action(self) -> GatewayControlAction:
        """Carry out one gateway action directly, with no model involved."""
        from .control_action import GatewayControlAction

        return GatewayControlAction(self._requester)

    @cached_property
    def message(self) -> GatewayControlMessage:
        """Give the server an instruction in plain language, for a model to act on."""
        from .control_message import GatewayControlMessage

        return GatewayControlMessage(self._requester)


class AsyncGatewayControlNamespace(AsyncBound):
    """`client.gateway.control`"""

    @cached_property
    def action(self) -> AsyncGatewayControlAction:
        """Carry out one gateway action directly, with no model involved."""
        from .control_action import AsyncGatewayControlAction

        return AsyncGatewayControlAction(self._requester)

    @cached_property
    def message(self) -> AsyncGatewayControlMessage:
        """Give the server an instruction in plain language, for a model to act on."""
        from .control_message import AsyncGatewayControlMessage

        return AsyncGatewayControlMessage(self._requester)
