from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionAuthorityTargetProject(Model):
    _wire: ClassVar = {
        "id": "id",
        "namespace": "namespace",
        "project_directory": "project_directory",
        "project_id": "project_id",
        "scope": "scope",
    }

    id: str
    namespace: str
    project_directory: str
    project_id: str
    scope: Literal["project"] = "project"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionAuthorityTargetProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EvolutionAuthorityTargetProject.id")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "EvolutionAuthorityTargetProject.namespace")
        value = data.get("project_directory")
        self.project_directory = (
            value if type(value) is str else mismatch(value, "EvolutionAuthorityTargetProject.project_directory")
        )
        value = data.get("project_id")
        self.project_id = value if type(value) is str else mismatch(value, "EvolutionAuthorityTargetProject.project_id")
        value = data.get("scope")
        self.scope = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionAuthorityTargetProject.scope")
        )
        return self
