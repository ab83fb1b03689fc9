from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderSettings(Model):
    _wire: ClassVar = {
        "cache": "cache",
        "chunk_timeout": "chunkTimeout",
        "compaction": "compaction",
        "encoding": "encoding",
        "header_timeout": "headerTimeout",
        "timeout": "timeout",
        "transport": "transport",
    }

    cache: _models.ProviderCache | None = None
    chunk_timeout: float | Literal[False] | None = None
    compaction: _models.ProviderCompaction | None = None
    encoding: Literal["zstd", "gzip", "none"] | str | None = None
    header_timeout: float | Literal[False] | None = None
    timeout: float | Literal[False] | None = None
    transport: Literal["http", "websocket"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderSettings")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cache")
        self.cache = None if value is None else _models.ProviderCache.from_dict(value)
        value = data.get("chunkTimeout")
        self.chunk_timeout = (
            value
            if type(value) in NUMBER or value is None
            else cast(Any, value)
            if type(value) is bool
            else mismatch(value, "ProviderSettings.chunk_timeout")
        )
        value = data.get("compaction")
        self.compaction = (
            _unions.provider_compaction(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "ProviderSettings.compaction")
        )
        value = data.get("encoding")
        self.encoding = value if type(value) is str or value is None else mismatch(value, "ProviderSettings.encoding")
        value = data.get("headerTimeout")
        self.header_timeout = (
            value
            if type(value) in NUMBER or value is None
            else cast(Any, value)
            if type(value) is bool
            else mismatch(value, "ProviderSettings.header_timeout")
        )
        value = data.get("timeout")
        self.timeout = (
            value
            if type(value) in NUMBER or value is None
            else cast(Any, value)
            if type(value) is bool
            else mismatch(value, "ProviderSettings.timeout")
        )
        value = data.get("transport")
        self.transport = value if type(value) is str or value is None else mismatch(value, "ProviderSettings.transport")
        return self
