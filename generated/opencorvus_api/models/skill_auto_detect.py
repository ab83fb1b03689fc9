from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillAutoDetect(Model):
    _wire: ClassVar = {"deps": "deps", "files": "files", "task_signals": "task_signals"}

    deps: list[str] | None = None
    files: list[str] | None = None
    task_signals: _models.SkillAutoDetectTaskSignals | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillAutoDetect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("deps")
        self.deps = (
            [item if type(item) is str else mismatch(item, "SkillAutoDetect.deps") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillAutoDetect.deps")
        )
        value = data.get("files")
        self.files = (
            [item if type(item) is str else mismatch(item, "SkillAutoDetect.files") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillAutoDetect.files")
        )
        value = data.get("task_signals")
        self.task_signals = None if value is None else _models.SkillAutoDetectTaskSignals.from_dict(value)
        return self
