from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillImportFileFile(Model):
    _wire: ClassVar = {"path": "path", "content": "content", "content_base64": "contentBase64"}

    path: str
    content: str | None = None
    content_base64: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillImportFileFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SkillImportFileFile.path")
        value = data.get("content")
        self.content = value if type(value) is str or value is None else mismatch(value, "SkillImportFileFile.content")
        value = data.get("contentBase64")
        self.content_base64 = (
            value if type(value) is str or value is None else mismatch(value, "SkillImportFileFile.content_base64")
        )
        return self
