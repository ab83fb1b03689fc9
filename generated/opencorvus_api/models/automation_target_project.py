from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AutomationTargetProject(Model):
    _wire: ClassVar = {"project_ids": "projectIds", "scope": "scope"}

    project_ids: list[str]
    scope: Literal["project"] = "project"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AutomationTargetProject")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("projectIds")
        self.project_ids = (
            [item if type(item) is str else mismatch(item, "AutomationTargetProject.project_ids") for item in value]
            if type(value) is list
            else mismatch(value, "AutomationTargetProject.project_ids")
        )
        value = data.get("scope")
        self.scope = cast(Any, value) if type(value) is str else mismatch(value, "AutomationTargetProject.scope")
        return self
