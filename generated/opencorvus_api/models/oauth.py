from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OAuth(Model):
    _wire: ClassVar = {
        "type": "type",
        "access": "access",
        "expires": "expires",
        "refresh": "refresh",
        "account_id": "accountId",
        "enterprise_url": "enterpriseUrl",
    }

    type: Literal["oauth"] = "oauth"
    access: str
    expires: float
    refresh: str
    account_id: str | None = None
    enterprise_url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OAuth")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "OAuth.type")
        value = data.get("access")
        self.access = value if type(value) is str else mismatch(value, "OAuth.access")
        value = data.get("expires")
        self.expires = value if type(value) in NUMBER else mismatch(value, "OAuth.expires")
        value = data.get("refresh")
        self.refresh = value if type(value) is str else mismatch(value, "OAuth.refresh")
        value = data.get("accountId")
        self.account_id = value if type(value) is str or value is None else mismatch(value, "OAuth.account_id")
        value = data.get("enterpriseUrl")
        self.enterprise_url = value if type(value) is str or value is None else mismatch(value, "OAuth.enterprise_url")
        return self
