from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PairingCode(Model):
    _wire: ClassVar = {"code": "code", "expires_in": "expires_in"}

    code: str
    expires_in: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PairingCode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "PairingCode.code")
        value = data.get("expires_in")
        self.expires_in = value if type(value) in NUMBER else mismatch(value, "PairingCode.expires_in")
        return self
