from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VoiceWebRTCTransportInput(Model):
    _wire: ClassVar = {"type": "type", "sdp": "sdp", "dcid": "dcid"}

    type: Literal["webrtc"] = "webrtc"
    sdp: str
    dcid: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VoiceWebRTCTransportInput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "VoiceWebRTCTransportInput.type")
        value = data.get("sdp")
        self.sdp = value if type(value) is str else mismatch(value, "VoiceWebRTCTransportInput.sdp")
        value = data.get("dcid")
        self.dcid = (
            value if type(value) in NUMBER or value is None else mismatch(value, "VoiceWebRTCTransportInput.dcid")
        )
        return self
