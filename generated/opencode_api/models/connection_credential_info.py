from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConnectionCredentialInfo(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "label": "label", "method": "method", "status": "status"}

    id: str
    type: Literal["credential"] = "credential"
    label: str
    method: Literal["key", "oauth", "external"] | str
    status: _models.ConnectionStatus | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConnectionCredentialInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ConnectionCredentialInfo.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ConnectionCredentialInfo.type")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ConnectionCredentialInfo.label")
        value = data.get("method")
        self.method = value if type(value) is str else mismatch(value, "ConnectionCredentialInfo.method")
        value = data.get("status")
        self.status = None if value is None else _models.ConnectionStatus.from_dict(value)
        return self
