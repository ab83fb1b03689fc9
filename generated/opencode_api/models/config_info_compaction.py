from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigInfoCompaction(Model):
    _wire: ClassVar = {"auto": "auto", "buffer": "buffer", "keep": "keep"}

    auto: bool | None = None
    buffer: str | int | None = None
    keep: _models.ConfigInfoCompactionKeep | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigInfoCompaction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("auto")
        self.auto = value if type(value) is bool or value is None else mismatch(value, "ConfigInfoCompaction.auto")
        value = data.get("buffer")
        self.buffer = (
            value
            if type(value) is str or type(value) in NUMBER or value is None
            else mismatch(value, "ConfigInfoCompaction.buffer")
        )
        value = data.get("keep")
        self.keep = None if value is None else _models.ConfigInfoCompactionKeep.from_dict(value)
        return self
