from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionDeleteResult(Model):
    _wire: ClassVar = {"ok": "ok", "residue": "residue", "session_id": "sessionID", "status": "status"}

    ok: bool
    residue: list[_models.SessionDeleteResidueItem] | None = None
    session_id: str | None = None
    status: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionDeleteResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "SessionDeleteResult.ok")
        value = data.get("residue")
        self.residue = (
            [_models.SessionDeleteResidueItem.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionDeleteResult.residue")
        )
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str or value is None else mismatch(value, "SessionDeleteResult.session_id")
        )
        value = data.get("status")
        self.status = value if type(value) is str or value is None else mismatch(value, "SessionDeleteResult.status")
        return self
