from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorkLedgerListResult(Model):
    _wire: ClassVar = {"next_cursor": "nextCursor", "rows": "rows"}
    _required: ClassVar = ("next_cursor",)

    next_cursor: _models.WorkLedgerListNextCursor | None
    rows: list[_models.WorkLedgerRow]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorkLedgerListResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("nextCursor")
        self.next_cursor = (
            _models.WorkLedgerListNextCursor.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "WorkLedgerListResult.next_cursor")
        )
        value = data.get("rows")
        self.rows = (
            [_unions.work_ledger_row(item) for item in value]
            if type(value) is list
            else mismatch(value, "WorkLedgerListResult.rows")
        )
        return self
