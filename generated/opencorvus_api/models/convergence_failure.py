from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConvergenceFailure(Model):
    _wire: ClassVar = {
        "failure_occurrence": "failure_occurrence",
        "unconverged_part_ids": "unconverged_part_ids",
        "write_errors": "write_errors",
        "inspection_error": "inspection_error",
    }

    failure_occurrence: _models.FailureOccurrence
    unconverged_part_ids: list[str]
    write_errors: list[_models.ConvergenceFailureWriteError]
    inspection_error: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConvergenceFailure")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("failure_occurrence")
        self.failure_occurrence = _models.FailureOccurrence.from_dict(value)
        value = data.get("unconverged_part_ids")
        self.unconverged_part_ids = (
            [item if type(item) is str else mismatch(item, "ConvergenceFailure.unconverged_part_ids") for item in value]
            if type(value) is list
            else mismatch(value, "ConvergenceFailure.unconverged_part_ids")
        )
        value = data.get("write_errors")
        self.write_errors = (
            [_models.ConvergenceFailureWriteError.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ConvergenceFailure.write_errors")
        )
        value = data.get("inspection_error")
        self.inspection_error = (
            value if type(value) is str or value is None else mismatch(value, "ConvergenceFailure.inspection_error")
        )
        return self
