from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TerminalConfig(Model):
    _wire: ClassVar = {"default_profile_id": "default_profile_id", "profiles": "profiles"}

    default_profile_id: str | None = None
    profiles: dict[str, _models.TerminalProfileConfig] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TerminalConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("default_profile_id")
        self.default_profile_id = (
            value if type(value) is str or value is None else mismatch(value, "TerminalConfig.default_profile_id")
        )
        value = data.get("profiles")
        self.profiles = (
            {key: _models.TerminalProfileConfig.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "TerminalConfig.profiles")
        )
        return self
