from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactMediaSource(Model):
    _wire: ClassVar = {"mime": "mime", "sha": "sha", "size": "size", "url": "url", "filename": "filename"}

    mime: str
    sha: str
    size: int
    url: str
    filename: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactMediaSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "ArtifactMediaSource.mime")
        value = data.get("sha")
        self.sha = value if type(value) is str else mismatch(value, "ArtifactMediaSource.sha")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "ArtifactMediaSource.size")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ArtifactMediaSource.url")
        value = data.get("filename")
        self.filename = (
            value if type(value) is str or value is None else mismatch(value, "ArtifactMediaSource.filename")
        )
        return self
