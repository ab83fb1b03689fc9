from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadUninstallResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "installation_scope": "installationScope",
        "namespace": "namespace",
        "replaced_references": "replacedReferences",
        "replacement_id": "replacementID",
        "target_root": "targetRoot",
    }

    id: str
    installation_scope: Literal["project", "global"] | str
    namespace: str
    replaced_references: _models.ExpertSquadUninstallReplacedReferences
    replacement_id: Literal["base"] = "base"
    target_root: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadUninstallResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadUninstallResult.id")
        value = data.get("installationScope")
        self.installation_scope = (
            value if type(value) is str else mismatch(value, "ExpertSquadUninstallResult.installation_scope")
        )
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadUninstallResult.namespace")
        value = data.get("replacedReferences")
        self.replaced_references = _models.ExpertSquadUninstallReplacedReferences.from_dict(value)
        value = data.get("replacementID")
        self.replacement_id = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadUninstallResult.replacement_id")
        )
        value = data.get("targetRoot")
        self.target_root = value if type(value) is str else mismatch(value, "ExpertSquadUninstallResult.target_root")
        return self
