from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadPresentation1Slide(Model):
    _wire: ClassVar = {
        "id": "id",
        "markdown": "markdown",
        "title": "title",
        "image": "image",
        "image_alt": "imageAlt",
        "notes": "notes",
    }

    id: str
    markdown: str
    title: str
    image: _models.ArtifactMediaSource | None = None
    image_alt: str | None = None
    notes: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadPresentation1Slide")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadPresentation1Slide.id")
        value = data.get("markdown")
        self.markdown = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadPresentation1Slide.markdown")
        )
        value = data.get("title")
        self.title = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadPresentation1Slide.title")
        )
        value = data.get("image")
        self.image = None if value is None else _models.ArtifactMediaSource.from_dict(value)
        value = data.get("imageAlt")
        self.image_alt = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadPresentation1Slide.image_alt")
        )
        value = data.get("notes")
        self.notes = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadPresentation1Slide.notes")
        )
        return self
