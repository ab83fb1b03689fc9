from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionHistoryRevision(Model):
    _wire: ClassVar = {
        "authorization_root": "authorization_root",
        "installed": "installed",
        "package_digest": "package_digest",
        "switch_intent": "switch_intent",
        "version": "version",
    }
    _required: ClassVar = (
        "authorization_root",
        "switch_intent",
        "version",
    )

    authorization_root: _models.EvolutionHistoryRevisionAuthorizationRoot | None
    installed: bool
    package_digest: str
    switch_intent: _models.EvolutionHistoryRevisionSwitchIntent | None
    version: str | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionHistoryRevision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authorization_root")
        self.authorization_root = (
            _models.EvolutionHistoryRevisionAuthorizationRoot.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionHistoryRevision.authorization_root")
        )
        value = data.get("installed")
        self.installed = value if type(value) is bool else mismatch(value, "EvolutionHistoryRevision.installed")
        value = data.get("package_digest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "EvolutionHistoryRevision.package_digest")
        )
        value = data.get("switch_intent")
        self.switch_intent = (
            _unions.evolution_history_revision_switch_intent(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionHistoryRevision.switch_intent")
        )
        value = data.get("version")
        self.version = (
            value if type(value) is str or value is None else mismatch(value, "EvolutionHistoryRevision.version")
        )
        return self
