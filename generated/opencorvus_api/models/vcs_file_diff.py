from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsFileDiff(Model):
    _wire: ClassVar = {
        "additions": "additions",
        "deletions": "deletions",
        "file": "file",
        "patch": "patch",
        "patch_truncated": "patchTruncated",
        "status": "status",
    }

    additions: float
    deletions: float
    file: str
    patch: str | None = None
    patch_truncated: bool | None = None
    status: Literal["added", "deleted", "modified"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsFileDiff")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "VcsFileDiff.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "VcsFileDiff.deletions")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "VcsFileDiff.file")
        value = data.get("patch")
        self.patch = value if type(value) is str or value is None else mismatch(value, "VcsFileDiff.patch")
        value = data.get("patchTruncated")
        self.patch_truncated = (
            value if type(value) is bool or value is None else mismatch(value, "VcsFileDiff.patch_truncated")
        )
        value = data.get("status")
        self.status = value if type(value) is str or value is None else mismatch(value, "VcsFileDiff.status")
        return self
