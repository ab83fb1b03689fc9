from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactContent(Model):
    _wire: ClassVar = {"files": "files", "info": "info"}

    files: dict[str, str]
    info: _models.ArtifactInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactContent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("files")
        self.files = (
            {key: item if type(item) is str else mismatch(item, "ArtifactContent.files") for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ArtifactContent.files")
        )
        value = data.get("info")
        self.info = _models.ArtifactInfo.from_dict(value)
        return self
