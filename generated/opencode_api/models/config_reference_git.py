from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigReferenceGit(Model):
    _wire: ClassVar = {"repository": "repository", "branch": "branch", "description": "description", "hidden": "hidden"}

    repository: str
    branch: str | None = None
    description: str | None = None
    hidden: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigReferenceGit")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("repository")
        self.repository = value if type(value) is str else mismatch(value, "ConfigReferenceGit.repository")
        value = data.get("branch")
        self.branch = value if type(value) is str or value is None else mismatch(value, "ConfigReferenceGit.branch")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ConfigReferenceGit.description")
        )
        value = data.get("hidden")
        self.hidden = value if type(value) is bool or value is None else mismatch(value, "ConfigReferenceGit.hidden")
        return self
