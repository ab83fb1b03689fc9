from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class NotebookCellCodeOutputMedia(Model):
    _wire: ClassVar = {"alt": "alt", "kind": "kind", "source": "source"}

    alt: str
    kind: Literal["media"] = "media"
    source: _models.ArtifactMediaSource

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "NotebookCellCodeOutputMedia")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("alt")
        self.alt = value if type(value) is str else mismatch(value, "NotebookCellCodeOutputMedia.alt")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "NotebookCellCodeOutputMedia.kind")
        value = data.get("source")
        self.source = _models.ArtifactMediaSource.from_dict(value)
        return self
