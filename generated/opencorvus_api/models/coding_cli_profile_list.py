from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CodingCliProfileList(Model):
    _wire: ClassVar = {"profiles": "profiles"}

    profiles: list[_models.CodingCliProfile]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CodingCliProfileList")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("profiles")
        self.profiles = (
            [_models.CodingCliProfile.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CodingCliProfileList.profiles")
        )
        return self
