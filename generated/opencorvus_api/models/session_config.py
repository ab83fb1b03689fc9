from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConfig(Model):
    _wire: ClassVar = {"config": "config", "origin": "origin"}

    config: _models.Config
    origin: dict[str, Any]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConfig")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("config")
        self.config = _models.Config.from_dict(value)
        value = data.get("origin")
        self.origin = value if type(value) is dict else mismatch(value, "SessionConfig.origin")
        return self
