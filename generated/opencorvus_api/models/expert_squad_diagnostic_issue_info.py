from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadDiagnosticIssueInfo(Model):
    _wire: ClassVar = {
        "location": "location",
        "message": "message",
        "phase": "phase",
        "id": "id",
        "namespace": "namespace",
    }

    location: str
    message: str
    phase: Literal["location.scan", "namespace.scan", "package.identity", "package.catalog", "identity.duplicate"] | str
    id: str | None = None
    namespace: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadDiagnosticIssueInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("location")
        self.location = value if type(value) is str else mismatch(value, "ExpertSquadDiagnosticIssueInfo.location")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ExpertSquadDiagnosticIssueInfo.message")
        value = data.get("phase")
        self.phase = value if type(value) is str else mismatch(value, "ExpertSquadDiagnosticIssueInfo.phase")
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "ExpertSquadDiagnosticIssueInfo.id")
        value = data.get("namespace")
        self.namespace = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadDiagnosticIssueInfo.namespace")
        )
        return self
