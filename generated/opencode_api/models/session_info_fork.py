from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionInfoFork(Model):
    _wire: ClassVar = {"boundary": "boundary", "session_id": "sessionID"}

    boundary: _models.SessionForkBoundary
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionInfoFork")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("boundary")
        self.boundary = (
            _unions.session_fork_boundary(value) if type(value) is dict else mismatch(value, "SessionInfoFork.boundary")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionInfoFork.session_id")
        return self
