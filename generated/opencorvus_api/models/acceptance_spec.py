from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpec(Model):
    _wire: ClassVar = {
        "id": "id",
        "scorers": "scorers",
        "severity": "severity",
        "title": "title",
        "scenario": "scenario",
        "source": "source",
    }

    id: str
    scorers: list[_models.AcceptanceSpecScorer]
    severity: Literal["essential", "important", "optional", "pitfall"] | str
    title: str
    scenario: _models.AcceptanceSpecScenario | None = None
    source: _models.AcceptanceSpecSource | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpec")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AcceptanceSpec.id")
        value = data.get("scorers")
        self.scorers = (
            [_unions.acceptance_spec_scorer(item) for item in value]
            if type(value) is list
            else mismatch(value, "AcceptanceSpec.scorers")
        )
        value = data.get("severity")
        self.severity = value if type(value) is str else mismatch(value, "AcceptanceSpec.severity")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "AcceptanceSpec.title")
        value = data.get("scenario")
        self.scenario = None if value is None else _models.AcceptanceSpecScenario.from_dict(value)
        value = data.get("source")
        self.source = None if value is None else _models.AcceptanceSpecSource.from_dict(value)
        return self
