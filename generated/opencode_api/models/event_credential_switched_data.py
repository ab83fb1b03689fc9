from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventCredentialSwitchedData(Model):
    _wire: ClassVar = {"credential_id": "credentialID", "integration_id": "integrationID"}
    _required: ClassVar = ("credential_id",)

    credential_id: str | None
    integration_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventCredentialSwitchedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("credentialID")
        self.credential_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventCredentialSwitchedData.credential_id")
        )
        value = data.get("integrationID")
        self.integration_id = (
            value if type(value) is str else mismatch(value, "EventCredentialSwitchedData.integration_id")
        )
        return self
