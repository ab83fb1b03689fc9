from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConnectionEnvInfo(Model):
    _wire: ClassVar = {"type": "type", "name": "name", "status": "status"}

    type: Literal["env"] = "env"
    name: str
    status: _models.ConnectionStatus | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConnectionEnvInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ConnectionEnvInfo.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ConnectionEnvInfo.name")
        value = data.get("status")
        self.status = None if value is None else _models.ConnectionStatus.from_dict(value)
        return self
