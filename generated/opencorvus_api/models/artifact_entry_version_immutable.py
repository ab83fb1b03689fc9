from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactEntryVersionImmutable(Model):
    _wire: ClassVar = {"publication_sequence": "publication_sequence", "state": "state"}

    publication_sequence: int
    state: Literal["immutable"] = "immutable"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactEntryVersionImmutable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("publication_sequence")
        self.publication_sequence = (
            value if type(value) in NUMBER else mismatch(value, "ArtifactEntryVersionImmutable.publication_sequence")
        )
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "ArtifactEntryVersionImmutable.state")
        return self
