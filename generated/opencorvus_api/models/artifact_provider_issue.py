from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProviderIssue(Model):
    _wire: ClassVar = {"message": "message", "source": "source"}

    message: str
    source: Literal["engine_artifact", "task_artifact"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProviderIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ArtifactProviderIssue.message")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ArtifactProviderIssue.source")
        return self
