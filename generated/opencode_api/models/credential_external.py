from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CredentialExternal(Model):
    _wire: ClassVar = {"type": "type", "method_id": "methodID", "metadata": "metadata"}

    type: Literal["external"] = "external"
    method_id: str
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CredentialExternal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "CredentialExternal.type")
        value = data.get("methodID")
        self.method_id = value if type(value) is str else mismatch(value, "CredentialExternal.method_id")
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "CredentialExternal.metadata")
        )
        return self
