from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelVariantSettings(Model):
    _wire: ClassVar = {"compaction": "compaction", "encoding": "encoding"}

    compaction: _models.ProviderCompaction | None = None
    encoding: Literal["zstd", "gzip", "none"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelVariantSettings")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("compaction")
        self.compaction = (
            _unions.provider_compaction(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ModelVariantSettings.compaction")
        )
        value = data.get("encoding")
        self.encoding = (
            value if type(value) is str or value is None else mismatch(value, "ModelVariantSettings.encoding")
        )
        return self
