from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadSourceInstalledPackage(Model):
    _wire: ClassVar = {
        "installation_scope": "installation_scope",
        "kind": "kind",
        "manifest_path": "manifest_path",
        "namespace": "namespace",
        "package_digest": "package_digest",
        "readme_path": "readme_path",
        "root": "root",
        "generation": "generation",
    }

    installation_scope: Literal["project", "global"] | str
    kind: Literal["installed_package"] = "installed_package"
    manifest_path: str
    namespace: str
    package_digest: str
    readme_path: str
    root: str
    generation: _models.PackageGeneration | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadSourceInstalledPackage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installation_scope")
        self.installation_scope = (
            value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.installation_scope")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.kind")
        )
        value = data.get("manifest_path")
        self.manifest_path = (
            value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.manifest_path")
        )
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.namespace")
        value = data.get("package_digest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.package_digest")
        )
        value = data.get("readme_path")
        self.readme_path = (
            value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.readme_path")
        )
        value = data.get("root")
        self.root = value if type(value) is str else mismatch(value, "ExpertSquadSourceInstalledPackage.root")
        value = data.get("generation")
        self.generation = (
            _unions.package_generation(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ExpertSquadSourceInstalledPackage.generation")
        )
        return self
