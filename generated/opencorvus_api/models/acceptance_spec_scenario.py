from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScenario(Model):
    _wire: ClassVar = {"given": "given", "then": "then", "when": "when"}

    given: list[str]
    then: list[str]
    when: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScenario")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("given")
        self.given = (
            [item if type(item) is str else mismatch(item, "AcceptanceSpecScenario.given") for item in value]
            if type(value) is list
            else mismatch(value, "AcceptanceSpecScenario.given")
        )
        value = data.get("then")
        self.then = (
            [item if type(item) is str else mismatch(item, "AcceptanceSpecScenario.then") for item in value]
            if type(value) is list
            else mismatch(value, "AcceptanceSpecScenario.then")
        )
        value = data.get("when")
        self.when = (
            [item if type(item) is str else mismatch(item, "AcceptanceSpecScenario.when") for item in value]
            if type(value) is list
            else mismatch(value, "AcceptanceSpecScenario.when")
        )
        return self
