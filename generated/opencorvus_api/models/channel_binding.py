from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelBinding(Model):
    _wire: ClassVar = {"channel": "channel", "platform": "platform", "thread": "thread", "payload": "payload"}

    channel: str
    platform: str
    thread: str
    payload: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelBinding")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("channel")
        self.channel = value if type(value) is str else mismatch(value, "ChannelBinding.channel")
        value = data.get("platform")
        self.platform = value if type(value) is str else mismatch(value, "ChannelBinding.platform")
        value = data.get("thread")
        self.thread = value if type(value) is str else mismatch(value, "ChannelBinding.thread")
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "ChannelBinding.payload")
        return self
