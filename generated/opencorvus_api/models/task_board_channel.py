from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardChannel(Model):
    _wire: ClassVar = {
        "id": "id",
        "channel": "channel",
        "platform": "platform",
        "thread": "thread",
        "time": "time",
        "payload": "payload",
    }

    id: str
    channel: str
    platform: str
    thread: str
    time: _models.Timestamps
    payload: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardChannel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskBoardChannel.id")
        value = data.get("channel")
        self.channel = value if type(value) is str else mismatch(value, "TaskBoardChannel.channel")
        value = data.get("platform")
        self.platform = value if type(value) is str else mismatch(value, "TaskBoardChannel.platform")
        value = data.get("thread")
        self.thread = value if type(value) is str else mismatch(value, "TaskBoardChannel.thread")
        value = data.get("time")
        self.time = _models.Timestamps.from_dict(value)
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "TaskBoardChannel.payload")
        return self
