from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class VcsCommitResult(Model):
    _wire: ClassVar = {"commit": "commit", "info": "info"}

    commit: str
    info: _models.VcsInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "VcsCommitResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("commit")
        self.commit = value if type(value) is str else mismatch(value, "VcsCommitResult.commit")
        value = data.get("info")
        self.info = _models.VcsInfo.from_dict(value)
        return self
