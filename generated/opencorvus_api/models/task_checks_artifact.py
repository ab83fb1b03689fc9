from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksArtifact(Model):
    _wire: ClassVar = {
        "min_changed_files": "min_changed_files",
        "mode": "mode",
        "require_changed_files": "require_changed_files",
        "require_diff": "require_diff",
        "require_summary": "require_summary",
    }

    min_changed_files: int | None = None
    mode: Literal["soft", "strict"] | str | None = None
    require_changed_files: bool | None = None
    require_diff: bool | None = None
    require_summary: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksArtifact")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("min_changed_files")
        self.min_changed_files = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksArtifact.min_changed_files")
        )
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksArtifact.mode")
        value = data.get("require_changed_files")
        self.require_changed_files = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "TaskChecksArtifact.require_changed_files")
        )
        value = data.get("require_diff")
        self.require_diff = (
            value if type(value) is bool or value is None else mismatch(value, "TaskChecksArtifact.require_diff")
        )
        value = data.get("require_summary")
        self.require_summary = (
            value if type(value) is bool or value is None else mismatch(value, "TaskChecksArtifact.require_summary")
        )
        return self
