from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigSkills(Model):
    _wire: ClassVar = {"paths": "paths", "urls": "urls"}

    paths: list[str] | None = None
    urls: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigSkills")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("paths")
        self.paths = (
            [item if type(item) is str else mismatch(item, "ConfigSkills.paths") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigSkills.paths")
        )
        value = data.get("urls")
        self.urls = (
            [item if type(item) is str else mismatch(item, "ConfigSkills.urls") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ConfigSkills.urls")
        )
        return self
