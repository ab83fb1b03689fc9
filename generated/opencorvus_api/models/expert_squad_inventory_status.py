from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadInventoryStatus(Model):
    _wire: ClassVar = {
        "catalog_revision": "catalog_revision",
        "effective_count": "effective_count",
        "installation_count": "installation_count",
        "issue_count": "issue_count",
        "warning_count": "warning_count",
    }

    catalog_revision: str
    effective_count: int
    installation_count: int
    issue_count: int
    warning_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadInventoryStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog_revision")
        self.catalog_revision = (
            value if type(value) is str else mismatch(value, "ExpertSquadInventoryStatus.catalog_revision")
        )
        value = data.get("effective_count")
        self.effective_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadInventoryStatus.effective_count")
        )
        value = data.get("installation_count")
        self.installation_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadInventoryStatus.installation_count")
        )
        value = data.get("issue_count")
        self.issue_count = value if type(value) in NUMBER else mismatch(value, "ExpertSquadInventoryStatus.issue_count")
        value = data.get("warning_count")
        self.warning_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadInventoryStatus.warning_count")
        )
        return self
