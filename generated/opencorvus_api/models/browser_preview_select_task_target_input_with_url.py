from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class BrowserPreviewSelectTaskTargetInputWithUrl(Model):
    _wire: ClassVar = {"url": "url", "viewports": "viewports"}

    url: str
    viewports: list[_models.PreviewViewport]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "BrowserPreviewSelectTaskTargetInputWithUrl")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "BrowserPreviewSelectTaskTargetInputWithUrl.url")
        value = data.get("viewports")
        self.viewports = (
            [_models.PreviewViewport.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "BrowserPreviewSelectTaskTargetInputWithUrl.viewports")
        )
        return self
