from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ManagerReceiptPlain(Model):
    _wire: ClassVar = {"after": "after", "before": "before", "operation": "operation"}

    after: _models.ManagerReceiptInstalledAfter
    before: _models.ManagerReceiptInstalledAfter
    operation: Literal["unchanged", "replaced", "restored"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ManagerReceiptPlain")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("after")
        self.after = _models.ManagerReceiptInstalledAfter.from_dict(value)
        value = data.get("before")
        self.before = _models.ManagerReceiptInstalledAfter.from_dict(value)
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "ManagerReceiptPlain.operation")
        return self
