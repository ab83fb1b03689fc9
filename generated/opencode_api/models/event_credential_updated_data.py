from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventCredentialUpdatedData(Model):
    _wire: ClassVar = {"credential_id": "credentialID", "integration_id": "integrationID"}

    credential_id: str
    integration_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventCredentialUpdatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("credentialID")
        self.credential_id = (
            value if type(value) is str else mismatch(value, "EventCredentialUpdatedData.credential_id")
        )
        value = data.get("integrationID")
        self.integration_id = (
            value if type(value) is str else mismatch(value, "EventCredentialUpdatedData.integration_id")
        )
        return self
