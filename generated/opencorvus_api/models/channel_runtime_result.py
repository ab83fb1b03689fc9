from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelRuntimeResult(Model):
    _wire: ClassVar = {
        "channels": "channels",
        "detail": "detail",
        "logs": "logs",
        "running": "running",
        "status": "status",
    }

    channels: list[str]
    detail: str
    logs: list[str]
    running: bool
    status: Literal["disabled", "unavailable", "starting", "running", "stopped", "error"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelRuntimeResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("channels")
        self.channels = (
            [item if type(item) is str else mismatch(item, "ChannelRuntimeResult.channels") for item in value]
            if type(value) is list
            else mismatch(value, "ChannelRuntimeResult.channels")
        )
        value = data.get("detail")
        self.detail = value if type(value) is str else mismatch(value, "ChannelRuntimeResult.detail")
        value = data.get("logs")
        self.logs = (
            [item if type(item) is str else mismatch(item, "ChannelRuntimeResult.logs") for item in value]
            if type(value) is list
            else mismatch(value, "ChannelRuntimeResult.logs")
        )
        value = data.get("running")
        self.running = value if type(value) is bool else mismatch(value, "ChannelRuntimeResult.running")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ChannelRuntimeResult.status")
        return self
