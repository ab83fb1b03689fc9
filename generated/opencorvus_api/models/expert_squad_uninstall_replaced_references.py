from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadUninstallReplacedReferences(Model):
    _wire: ClassVar = {"global_": "global", "projects": "projects", "sessions": "sessions"}

    global_: int
    projects: int
    sessions: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadUninstallReplacedReferences")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("global")
        self.global_ = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadUninstallReplacedReferences.global_")
        )
        value = data.get("projects")
        self.projects = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadUninstallReplacedReferences.projects")
        )
        value = data.get("sessions")
        self.sessions = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadUninstallReplacedReferences.sessions")
        )
        return self
