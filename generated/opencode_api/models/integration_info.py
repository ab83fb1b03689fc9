from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "connections": "connections",
        "methods": "methods",
        "name": "name",
        "metadata": "metadata",
    }

    id: str
    connections: list[_models.ConnectionInfo]
    methods: list[_models.IntegrationMethod]
    name: str
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "IntegrationInfo.id")
        value = data.get("connections")
        self.connections = (
            [_unions.connection_info(item) for item in value]
            if type(value) is list
            else mismatch(value, "IntegrationInfo.connections")
        )
        value = data.get("methods")
        self.methods = (
            [_unions.integration_method(item) for item in value]
            if type(value) is list
            else mismatch(value, "IntegrationInfo.methods")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "IntegrationInfo.name")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "IntegrationInfo.metadata")
        return self
