from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WorktreeRemovedWithPreservation(Model):
    _wire: ClassVar = {"ok": "ok", "preservations": "preservations", "status": "status"}

    ok: Literal[True]
    preservations: list[_models.WorktreePreservation]
    status: Literal["removed_with_preservation"] = "removed_with_preservation"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WorktreeRemovedWithPreservation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "WorktreeRemovedWithPreservation.ok")
        value = data.get("preservations")
        self.preservations = (
            [_models.WorktreePreservation.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "WorktreeRemovedWithPreservation.preservations")
        )
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "WorktreeRemovedWithPreservation.status")
        )
        return self
