from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VoiceModel(Model):
    _wire: ClassVar = {"available": "available", "model": "model", "provider": "provider", "transports": "transports"}

    available: bool
    model: str
    provider: str
    transports: list[Literal["webrtc", "websocket"] | str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VoiceModel")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("available")
        self.available = value if type(value) is bool else mismatch(value, "VoiceModel.available")
        value = data.get("model")
        self.model = value if type(value) is str else mismatch(value, "VoiceModel.model")
        value = data.get("provider")
        self.provider = value if type(value) is str else mismatch(value, "VoiceModel.provider")
        value = data.get("transports")
        self.transports = (
            [item if type(item) is str else mismatch(item, "VoiceModel.transports") for item in value]
            if type(value) is list
            else mismatch(value, "VoiceModel.transports")
        )
        return self
