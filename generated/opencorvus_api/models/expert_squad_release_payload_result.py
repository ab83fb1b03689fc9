from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadReleasePayloadResult(Model):
    _wire: ClassVar = {"installed": "installed", "skipped": "skipped"}

    installed: list[_models.ExpertSquadImport]
    skipped: list[_models.ExpertSquadImport]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadReleasePayloadResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("installed")
        self.installed = (
            [_unions.expert_squad_import(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadReleasePayloadResult.installed")
        )
        value = data.get("skipped")
        self.skipped = (
            [_unions.expert_squad_import(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadReleasePayloadResult.skipped")
        )
        return self
