from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogScopeSession(Model):
    _wire: ClassVar = {"directory": "directory", "kind": "kind", "session_id": "sessionID"}

    directory: str
    kind: Literal["session"] = "session"
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogScopeSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "ExpertSquadCatalogScopeSession.directory")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadCatalogScopeSession.kind")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogScopeSession.session_id")
        return self
