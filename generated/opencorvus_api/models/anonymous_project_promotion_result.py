from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AnonymousProjectPromotionResult(Model):
    _wire: ClassVar = {
        "cleanup_pending": "cleanupPending",
        "directory": "directory",
        "project": "project",
        "source_directory": "sourceDirectory",
    }

    cleanup_pending: bool
    directory: str
    project: _models.Project
    source_directory: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AnonymousProjectPromotionResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cleanupPending")
        self.cleanup_pending = (
            value if type(value) is bool else mismatch(value, "AnonymousProjectPromotionResult.cleanup_pending")
        )
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "AnonymousProjectPromotionResult.directory")
        value = data.get("project")
        self.project = _models.Project.from_dict(value)
        value = data.get("sourceDirectory")
        self.source_directory = (
            value if type(value) is str else mismatch(value, "AnonymousProjectPromotionResult.source_directory")
        )
        return self
