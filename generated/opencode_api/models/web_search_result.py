from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class WebSearchResult(Model):
    _wire: ClassVar = {"time": "time", "url": "url", "content": "content", "title": "title"}

    time: _models.WebSearchTime
    url: str
    content: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "WebSearchResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("time")
        self.time = _models.WebSearchTime.from_dict(value)
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "WebSearchResult.url")
        value = data.get("content")
        self.content = value if type(value) is str or value is None else mismatch(value, "WebSearchResult.content")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "WebSearchResult.title")
        return self
