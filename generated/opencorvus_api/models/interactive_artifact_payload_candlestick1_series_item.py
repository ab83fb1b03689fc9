from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadCandlestick1SeriesItem(Model):
    _wire: ClassVar = {
        "close": "close",
        "high": "high",
        "low": "low",
        "open": "open",
        "time": "time",
        "volume": "volume",
    }

    close: float
    high: float
    low: float
    open: float
    time: int
    volume: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadCandlestick1SeriesItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("close")
        self.close = (
            value
            if type(value) in NUMBER
            else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.close")
        )
        value = data.get("high")
        self.high = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.high")
        )
        value = data.get("low")
        self.low = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.low")
        )
        value = data.get("open")
        self.open = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.open")
        )
        value = data.get("time")
        self.time = (
            value if type(value) in NUMBER else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.time")
        )
        value = data.get("volume")
        self.volume = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadCandlestick1SeriesItem.volume")
        )
        return self
