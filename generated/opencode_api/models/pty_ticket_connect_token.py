from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PtyTicketConnectToken(Model):
    _wire: ClassVar = {"expires_in": "expires_in", "ticket": "ticket"}

    expires_in: int
    ticket: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PtyTicketConnectToken")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("expires_in")
        self.expires_in = value if type(value) in NUMBER else mismatch(value, "PtyTicketConnectToken.expires_in")
        value = data.get("ticket")
        self.ticket = value if type(value) is str else mismatch(value, "PtyTicketConnectToken.ticket")
        return self
