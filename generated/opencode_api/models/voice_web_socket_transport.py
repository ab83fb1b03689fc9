from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VoiceWebSocketTransport(Model):
    _wire: ClassVar = {"type": "type", "expires_at": "expiresAt", "token": "token", "url": "url"}

    type: Literal["websocket"] = "websocket"
    expires_at: float
    token: str
    url: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VoiceWebSocketTransport")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "VoiceWebSocketTransport.type")
        value = data.get("expiresAt")
        self.expires_at = value if type(value) in NUMBER else mismatch(value, "VoiceWebSocketTransport.expires_at")
        value = data.get("token")
        self.token = value if type(value) is str else mismatch(value, "VoiceWebSocketTransport.token")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "VoiceWebSocketTransport.url")
        return self
