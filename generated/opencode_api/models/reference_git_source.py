from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ReferenceGitSource(Model):
    _wire: ClassVar = {"type": "type", "repository": "repository", "branch": "branch"}

    type: Literal["git"] = "git"
    repository: str
    branch: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ReferenceGitSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ReferenceGitSource.type")
        value = data.get("repository")
        self.repository = value if type(value) is str else mismatch(value, "ReferenceGitSource.repository")
        value = data.get("branch")
        self.branch = value if type(value) is str or value is None else mismatch(value, "ReferenceGitSource.branch")
        return self
