from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillBundleFile(Model):
    _wire: ClassVar = {"content": "content", "encoding": "encoding"}

    content: str
    encoding: Literal["utf8", "base64"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillBundleFile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "SkillBundleFile.content")
        value = data.get("encoding")
        self.encoding = value if type(value) is str else mismatch(value, "SkillBundleFile.encoding")
        return self
