from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CredentialEntry(Model):
    _wire: ClassVar = {
        "id": "id",
        "active": "active",
        "integration_id": "integrationID",
        "label": "label",
        "value": "value",
    }

    id: str
    active: bool
    integration_id: str
    label: str
    value: _models.CredentialValue

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CredentialEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "CredentialEntry.id")
        value = data.get("active")
        self.active = value if type(value) is bool else mismatch(value, "CredentialEntry.active")
        value = data.get("integrationID")
        self.integration_id = value if type(value) is str else mismatch(value, "CredentialEntry.integration_id")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "CredentialEntry.label")
        value = data.get("value")
        self.value = (
            _unions.credential_value(value) if type(value) is dict else mismatch(value, "CredentialEntry.value")
        )
        return self
