from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SnapshotEmptyTreeErrorData(Model):
    _wire: ClassVar = {
        "cwd": "cwd",
        "git_dir": "gitDir",
        "message": "message",
        "operation": "operation",
        "worktree": "worktree",
        "file_count": "fileCount",
    }

    cwd: str
    git_dir: str
    message: str
    operation: str
    worktree: str
    file_count: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SnapshotEmptyTreeErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "SnapshotEmptyTreeErrorData.cwd")
        value = data.get("gitDir")
        self.git_dir = value if type(value) is str else mismatch(value, "SnapshotEmptyTreeErrorData.git_dir")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SnapshotEmptyTreeErrorData.message")
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "SnapshotEmptyTreeErrorData.operation")
        value = data.get("worktree")
        self.worktree = value if type(value) is str else mismatch(value, "SnapshotEmptyTreeErrorData.worktree")
        value = data.get("fileCount")
        self.file_count = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SnapshotEmptyTreeErrorData.file_count")
        )
        return self
