from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NetworkProxyTestResponse(Model):
    _wire: ClassVar = {
        "duration_ms": "durationMs",
        "message": "message",
        "ok": "ok",
        "status": "status",
        "target_url": "targetUrl",
        "status_code": "statusCode",
    }

    duration_ms: float
    message: str
    ok: bool
    status: Literal["connected", "error"] | str
    target_url: str
    status_code: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NetworkProxyTestResponse")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("durationMs")
        self.duration_ms = value if type(value) in NUMBER else mismatch(value, "NetworkProxyTestResponse.duration_ms")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "NetworkProxyTestResponse.message")
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "NetworkProxyTestResponse.ok")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "NetworkProxyTestResponse.status")
        value = data.get("targetUrl")
        self.target_url = value if type(value) is str else mismatch(value, "NetworkProxyTestResponse.target_url")
        value = data.get("statusCode")
        self.status_code = (
            value if type(value) in NUMBER or value is None else mismatch(value, "NetworkProxyTestResponse.status_code")
        )
        return self
