from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "entry": "entry",
        "provider": "provider",
        "time": "time",
        "title": "title",
        "url": "url",
        "session_id": "sessionID",
    }

    id: str
    entry: str
    provider: str
    time: _models.ArtifactTime
    title: str
    url: str
    session_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ArtifactInfo.id")
        value = data.get("entry")
        self.entry = value if type(value) is str else mismatch(value, "ArtifactInfo.entry")
        value = data.get("provider")
        self.provider = value if type(value) is str else mismatch(value, "ArtifactInfo.provider")
        value = data.get("time")
        self.time = _models.ArtifactTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "ArtifactInfo.title")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ArtifactInfo.url")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "ArtifactInfo.session_id")
        return self
