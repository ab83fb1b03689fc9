from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadSpreadsheet1Sheet(Model):
    _wire: ClassVar = {
        "id": "id",
        "cells": "cells",
        "column_count": "columnCount",
        "name": "name",
        "row_count": "rowCount",
        "frozen_columns": "frozenColumns",
        "frozen_rows": "frozenRows",
    }

    id: str
    cells: list[_models.InteractiveArtifactPayloadSpreadsheet1SheetCell]
    column_count: int
    name: str
    row_count: int
    frozen_columns: int | None = None
    frozen_rows: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadSpreadsheet1Sheet")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.id")
        value = data.get("cells")
        self.cells = (
            [_models.InteractiveArtifactPayloadSpreadsheet1SheetCell.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.cells")
        )
        value = data.get("columnCount")
        self.column_count = (
            value
            if type(value) in NUMBER
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.column_count")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.name")
        value = data.get("rowCount")
        self.row_count = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.row_count")
        )
        value = data.get("frozenColumns")
        self.frozen_columns = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.frozen_columns")
        )
        value = data.get("frozenRows")
        self.frozen_rows = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1Sheet.frozen_rows")
        )
        return self
