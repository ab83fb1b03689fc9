from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MigrationStatusRunningProgress(Model):
    _wire: ClassVar = {"label": "label", "denominator": "denominator", "numerator": "numerator"}

    label: str
    denominator: int | None = None
    numerator: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MigrationStatusRunningProgress")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "MigrationStatusRunningProgress.label")
        value = data.get("denominator")
        self.denominator = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "MigrationStatusRunningProgress.denominator")
        )
        value = data.get("numerator")
        self.numerator = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "MigrationStatusRunningProgress.numerator")
        )
        return self
