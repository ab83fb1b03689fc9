from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConnectionStatus(Model):
    _wire: ClassVar = {"message": "message", "status": "status", "url": "url"}

    message: str
    status: Literal["needs_auth"] = "needs_auth"
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConnectionStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ConnectionStatus.message")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "ConnectionStatus.status")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "ConnectionStatus.url")
        return self
