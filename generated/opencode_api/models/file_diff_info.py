from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FileDiffInfo(Model):
    _wire: ClassVar = {
        "additions": "additions",
        "deletions": "deletions",
        "file": "file",
        "patch": "patch",
        "status": "status",
        "more": "more",
    }

    additions: int
    deletions: int
    file: str
    patch: str
    status: Literal["added", "deleted", "modified"] | str
    more: Literal[True] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FileDiffInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additions")
        self.additions = value if type(value) in NUMBER else mismatch(value, "FileDiffInfo.additions")
        value = data.get("deletions")
        self.deletions = value if type(value) in NUMBER else mismatch(value, "FileDiffInfo.deletions")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "FileDiffInfo.file")
        value = data.get("patch")
        self.patch = value if type(value) is str else mismatch(value, "FileDiffInfo.patch")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "FileDiffInfo.status")
        value = data.get("more")
        self.more = (
            cast(Any, value)
            if type(value) is bool
            else value
            if value is None
            else mismatch(value, "FileDiffInfo.more")
        )
        return self
