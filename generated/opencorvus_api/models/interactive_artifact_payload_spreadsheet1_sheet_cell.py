from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadSpreadsheet1SheetCell(Model):
    _wire: ClassVar = {
        "address": "address",
        "computed": "computed",
        "formula": "formula",
        "number_format": "numberFormat",
        "style": "style",
        "value": "value",
    }

    address: str
    computed: str | float | bool | None = None
    formula: str | None = None
    number_format: str | None = None
    style: _models.InteractiveArtifactPayloadSpreadsheet1SheetCellStyle | None = None
    value: str | float | bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadSpreadsheet1SheetCell")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("address")
        self.address = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCell.address")
        )
        value = data.get("computed")
        self.computed = (
            value
            if type(value) is str or type(value) in NUMBER or type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCell.computed")
        )
        value = data.get("formula")
        self.formula = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCell.formula")
        )
        value = data.get("numberFormat")
        self.number_format = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCell.number_format")
        )
        value = data.get("style")
        self.style = (
            None if value is None else _models.InteractiveArtifactPayloadSpreadsheet1SheetCellStyle.from_dict(value)
        )
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) in NUMBER or type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1SheetCell.value")
        )
        return self
