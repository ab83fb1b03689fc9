from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class BrowserPreviewCompareTaskTargetRegionsOutput(Model):
    _wire: ClassVar = {"include_diff": "include_diff"}

    include_diff: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "BrowserPreviewCompareTaskTargetRegionsOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("include_diff")
        self.include_diff = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "BrowserPreviewCompareTaskTargetRegionsOutput.include_diff")
        )
        return self
