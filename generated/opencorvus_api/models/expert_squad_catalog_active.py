from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogActive(Model):
    _wire: ClassVar = {
        "effective": "effective",
        "package_revision": "package_revision",
        "project": "project",
        "session_override": "session_override",
    }
    _required: ClassVar = ("session_override",)

    effective: str
    package_revision: _models.ExpertSquadPackageRevision
    project: str
    session_override: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogActive")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("effective")
        self.effective = value if type(value) is str else mismatch(value, "ExpertSquadCatalogActive.effective")
        value = data.get("package_revision")
        self.package_revision = _models.ExpertSquadPackageRevision.from_dict(value)
        value = data.get("project")
        self.project = value if type(value) is str else mismatch(value, "ExpertSquadCatalogActive.project")
        value = data.get("session_override")
        self.session_override = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogActive.session_override")
        )
        return self
