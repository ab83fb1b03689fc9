from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewTargetLatestEvidenceIDs(Model):
    _wire: ClassVar = {"desktop": "desktop", "mobile": "mobile", "tablet": "tablet"}

    desktop: str | None = None
    mobile: str | None = None
    tablet: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewTargetLatestEvidenceIDs")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("desktop")
        self.desktop = (
            value if type(value) is str or value is None else mismatch(value, "PreviewTargetLatestEvidenceIDs.desktop")
        )
        value = data.get("mobile")
        self.mobile = (
            value if type(value) is str or value is None else mismatch(value, "PreviewTargetLatestEvidenceIDs.mobile")
        )
        value = data.get("tablet")
        self.tablet = (
            value if type(value) is str or value is None else mismatch(value, "PreviewTargetLatestEvidenceIDs.tablet")
        )
        return self
