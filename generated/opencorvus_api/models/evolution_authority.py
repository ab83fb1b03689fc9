from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionAuthority(Model):
    _wire: ClassVar = {
        "installed_revision": "installed_revision",
        "project_directory": "project_directory",
        "project_id": "project_id",
        "target": "target",
    }

    installed_revision: _models.PackageRevision
    project_directory: str
    project_id: str
    target: _models.EvolutionAuthorityTarget

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionAuthority")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installed_revision")
        self.installed_revision = _models.PackageRevision.from_dict(value)
        value = data.get("project_directory")
        self.project_directory = (
            value if type(value) is str else mismatch(value, "EvolutionAuthority.project_directory")
        )
        value = data.get("project_id")
        self.project_id = value if type(value) is str else mismatch(value, "EvolutionAuthority.project_id")
        value = data.get("target")
        self.target = (
            _unions.evolution_authority_target(value)
            if type(value) is dict
            else mismatch(value, "EvolutionAuthority.target")
        )
        return self
