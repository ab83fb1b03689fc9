from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TerminalProfileList(Model):
    _wire: ClassVar = {"default_profile_id": "defaultProfileID", "profiles": "profiles"}

    default_profile_id: str
    profiles: list[_models.TerminalProfile]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TerminalProfileList")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("defaultProfileID")
        self.default_profile_id = (
            value if type(value) is str else mismatch(value, "TerminalProfileList.default_profile_id")
        )
        value = data.get("profiles")
        self.profiles = (
            [_models.TerminalProfile.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TerminalProfileList.profiles")
        )
        return self
