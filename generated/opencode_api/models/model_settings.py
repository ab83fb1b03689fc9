from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelSettings(Model):
    _wire: ClassVar = {"cache": "cache", "compaction": "compaction", "encoding": "encoding"}

    cache: _models.ProviderCache | None = None
    compaction: _models.ProviderCompaction | None = None
    encoding: Literal["zstd", "gzip", "none"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelSettings")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cache")
        self.cache = None if value is None else _models.ProviderCache.from_dict(value)
        value = data.get("compaction")
        self.compaction = (
            _unions.provider_compaction(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ModelSettings.compaction")
        )
        value = data.get("encoding")
        self.encoding = value if type(value) is str or value is None else mismatch(value, "ModelSettings.encoding")
        return self
