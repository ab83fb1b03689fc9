from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsInfo(Model):
    _wire: ClassVar = {"branch": "branch", "provider": "provider"}

    branch: _models.VcsBranch
    provider: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("branch")
        self.branch = _models.VcsBranch.from_dict(value)
        value = data.get("provider")
        self.provider = value if type(value) is str or value is None else mismatch(value, "VcsInfo.provider")
        return self
