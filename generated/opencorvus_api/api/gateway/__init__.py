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
        """GET /gateway/capabilities"""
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
        """GET /gateway/stats"""
        from .stats import GatewayStats

        return GatewayStats(self._requester)


class AsyncGatewayNamespace(AsyncBound):
    """`client.gateway`"""

    @cached_property
    def capabilities(self) -> AsyncGatewayCapabilities:
        """GET /gateway/capabilities"""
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
        """GET /gateway/stats"""
        from .stats import AsyncGatewayStats

        return AsyncGatewayStats(self._requester)


class GatewayChannelNamespace(Bound):
    """`client.gateway.channel`"""

    @cached_property
    def message(self) -> GatewayChannelMessage:
        """POST /gateway/channel/{platform}/message"""
        from .channel_message import GatewayChannelMessage

        return GatewayChannelMessage(self._requester)


class AsyncGatewayChannelNamespace(AsyncBound):
    """`client.gateway.channel`"""

    @cached_property
    def message(self) -> AsyncGatewayChannelMessage:
        """POST /gateway/channel/{platform}/message"""
        from .channel_message import AsyncGatewayChannelMessage

        return AsyncGatewayChannelMessage(self._requester)


class GatewayControlNamespace(Bound):
    """`client.gateway.control`"""

    @cached_property
    def action(self) -> GatewayControlAction:
        """POST /gateway/control/action"""
        from .control_action import GatewayControlAction

        return GatewayControlAction(self._requester)

    @cached_property
    def message(self) -> GatewayControlMessage:
        """POST /gateway/control/message"""
        from .control_message import GatewayControlMessage

        return GatewayControlMessage(self._requester)


class AsyncGatewayControlNamespace(AsyncBound):
    """`client.gateway.control`"""

    @cached_property
    def action(self) -> AsyncGatewayControlAction:
        """POST /gateway/control/action"""
        from .control_action import AsyncGatewayControlAction

        return AsyncGatewayControlAction(self._requester)

    @cached_property
    def message(self) -> AsyncGatewayControlMessage:
        """POST /gateway/control/message"""
        from .control_message import AsyncGatewayControlMessage

        return AsyncGatewayControlMessage(self._requester)
