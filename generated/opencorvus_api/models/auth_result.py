from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AuthResult(Model):
    _wire: ClassVar = {"issues": "issues", "ok": "ok"}

    issues: list[_models.ProviderIssue]
    ok: Literal[True]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AuthResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("issues")
        self.issues = (
            [_models.ProviderIssue.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "AuthResult.issues")
        )
        value = data.get("ok")
        self.ok = cast(Any, value) if type(value) is bool else mismatch(value, "AuthResult.ok")
        return self
