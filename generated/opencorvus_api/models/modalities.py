from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Modalities(Model):
    _wire: ClassVar = {"audio": "audio", "image": "image", "pdf": "pdf", "text": "text", "video": "video"}

    audio: bool
    image: bool
    pdf: bool
    text: bool
    video: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Modalities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("audio")
        self.audio = value if type(value) is bool else mismatch(value, "Modalities.audio")
        value = data.get("image")
        self.image = value if type(value) is bool else mismatch(value, "Modalities.image")
        value = data.get("pdf")
        self.pdf = value if type(value) is bool else mismatch(value, "Modalities.pdf")
        value = data.get("text")
        self.text = value if type(value) is bool else mismatch(value, "Modalities.text")
        value = data.get("video")
        self.video = value if type(value) is bool else mismatch(value, "Modalities.video")
        return self
