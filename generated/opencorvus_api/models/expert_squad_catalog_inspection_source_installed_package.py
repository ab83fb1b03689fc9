from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogInspectionSourceInstalledPackage(Model):
    _wire: ClassVar = {"installation_scope": "installation_scope", "kind": "kind", "namespace": "namespace"}

    installation_scope: Literal["project", "global"] | str
    kind: Literal["installed_package"] = "installed_package"
    namespace: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogInspectionSourceInstalledPackage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installation_scope")
        self.installation_scope = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogInspectionSourceInstalledPackage.installation_scope")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogInspectionSourceInstalledPackage.kind")
        )
        value = data.get("namespace")
        self.namespace = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogInspectionSourceInstalledPackage.namespace")
        )
        return self
