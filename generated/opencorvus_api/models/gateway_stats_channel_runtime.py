from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsChannelRuntime(Model):
    _wire: ClassVar = {"channels": "channels", "running": "running", "status": "status", "detail": "detail"}

    channels: list[str]
    running: bool
    status: str
    detail: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsChannelRuntime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("channels")
        self.channels = (
            [item if type(item) is str else mismatch(item, "GatewayStatsChannelRuntime.channels") for item in value]
            if type(value) is list
            else mismatch(value, "GatewayStatsChannelRuntime.channels")
        )
        value = data.get("running")
        self.running = value if type(value) is bool else mismatch(value, "GatewayStatsChannelRuntime.running")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "GatewayStatsChannelRuntime.status")
        value = data.get("detail")
        self.detail = (
            value if type(value) is str or value is None else mismatch(value, "GatewayStatsChannelRuntime.detail")
        )
        return self
