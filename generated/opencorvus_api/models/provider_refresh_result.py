from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRefreshResult(Model):
    _wire: ClassVar = {"ok": "ok", "error": "error", "fetched_at": "fetchedAt", "issues": "issues"}

    ok: bool
    error: str | None = None
    fetched_at: float | None = None
    issues: list[_models.ProviderIssue] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRefreshResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "ProviderRefreshResult.ok")
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "ProviderRefreshResult.error")
        value = data.get("fetchedAt")
        self.fetched_at = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ProviderRefreshResult.fetched_at")
        )
        value = data.get("issues")
        self.issues = (
            [_models.ProviderIssue.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ProviderRefreshResult.issues")
        )
        return self
