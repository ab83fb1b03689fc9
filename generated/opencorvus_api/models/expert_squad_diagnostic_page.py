from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadDiagnosticPage(Model):
    _wire: ClassVar = {
        "catalog_revision": "catalog_revision",
        "entries": "entries",
        "next_cursor": "next_cursor",
        "total_count": "total_count",
    }
    _required: ClassVar = ("next_cursor",)

    catalog_revision: str
    entries: list[_models.ExpertSquadDiagnostic]
    next_cursor: str | None
    total_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadDiagnosticPage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog_revision")
        self.catalog_revision = (
            value if type(value) is str else mismatch(value, "ExpertSquadDiagnosticPage.catalog_revision")
        )
        value = data.get("entries")
        self.entries = (
            [_unions.expert_squad_diagnostic(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadDiagnosticPage.entries")
        )
        value = data.get("next_cursor")
        self.next_cursor = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadDiagnosticPage.next_cursor")
        )
        value = data.get("total_count")
        self.total_count = value if type(value) in NUMBER else mismatch(value, "ExpertSquadDiagnosticPage.total_count")
        return self
