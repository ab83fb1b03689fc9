from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SnapshotIntegrityErrorData(Model):
    _wire: ClassVar = {
        "cwd": "cwd",
        "git_dir": "gitDir",
        "message": "message",
        "operation": "operation",
        "worktree": "worktree",
        "exit_code": "exitCode",
        "stderr": "stderr",
        "stdout": "stdout",
    }

    cwd: str
    git_dir: str
    message: str
    operation: str
    worktree: str
    exit_code: float | None = None
    stderr: str | None = None
    stdout: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SnapshotIntegrityErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "SnapshotIntegrityErrorData.cwd")
        value = data.get("gitDir")
        self.git_dir = value if type(value) is str else mismatch(value, "SnapshotIntegrityErrorData.git_dir")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SnapshotIntegrityErrorData.message")
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "SnapshotIntegrityErrorData.operation")
        value = data.get("worktree")
        self.worktree = value if type(value) is str else mismatch(value, "SnapshotIntegrityErrorData.worktree")
        value = data.get("exitCode")
        self.exit_code = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SnapshotIntegrityErrorData.exit_code")
        )
        value = data.get("stderr")
        self.stderr = (
            value if type(value) is str or value is None else mismatch(value, "SnapshotIntegrityErrorData.stderr")
        )
        value = data.get("stdout")
        self.stdout = (
            value if type(value) is str or value is None else mismatch(value, "SnapshotIntegrityErrorData.stdout")
        )
        return self
