from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadConfigurationResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "fields": "fields",
        "installation_scope": "installationScope",
        "namespace": "namespace",
    }

    id: str
    fields: list[_models.ExpertSquadConfigurationField]
    installation_scope: Literal["project", "global"] | str
    namespace: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadConfigurationResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadConfigurationResult.id")
        value = data.get("fields")
        self.fields = (
            [_models.ExpertSquadConfigurationField.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadConfigurationResult.fields")
        )
        value = data.get("installationScope")
        self.installation_scope = (
            value if type(value) is str else mismatch(value, "ExpertSquadConfigurationResult.installation_scope")
        )
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadConfigurationResult.namespace")
        return self
