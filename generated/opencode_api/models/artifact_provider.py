from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProvider(Model):
    _wire: ClassVar = {"id": "id", "capabilities": "capabilities", "default": "default", "name": "name"}

    id: str
    capabilities: list[Literal["static", "server-code", "sqlite", "durable-objects"] | str]
    default: bool
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProvider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ArtifactProvider.id")
        value = data.get("capabilities")
        self.capabilities = (
            [item if type(item) is str else mismatch(item, "ArtifactProvider.capabilities") for item in value]
            if type(value) is list
            else mismatch(value, "ArtifactProvider.capabilities")
        )
        value = data.get("default")
        self.default = value if type(value) is bool else mismatch(value, "ArtifactProvider.default")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ArtifactProvider.name")
        return self
