from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CredentialOAuth(Model):
    _wire: ClassVar = {
        "type": "type",
        "access": "access",
        "expires": "expires",
        "method_id": "methodID",
        "refresh": "refresh",
        "metadata": "metadata",
    }

    type: Literal["oauth"] = "oauth"
    access: str
    expires: int
    method_id: str
    refresh: str
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CredentialOAuth")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "CredentialOAuth.type")
        value = data.get("access")
        self.access = value if type(value) is str else mismatch(value, "CredentialOAuth.access")
        value = data.get("expires")
        self.expires = value if type(value) in NUMBER else mismatch(value, "CredentialOAuth.expires")
        value = data.get("methodID")
        self.method_id = value if type(value) is str else mismatch(value, "CredentialOAuth.method_id")
        value = data.get("refresh")
        self.refresh = value if type(value) is str else mismatch(value, "CredentialOAuth.refresh")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "CredentialOAuth.metadata")
        return self
