from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsBudget(Model):
    _wire: ClassVar = {
        "id": "id",
        "coverage": "coverage",
        "limit": "limit",
        "models": "models",
        "per": "per",
        "picked": "picked",
        "resets_at": "resetsAt",
        "scope": "scope",
        "shared": "shared",
        "spent": "spent",
        "vendors": "vendors",
        "input_price_at_least": "inputPriceAtLeast",
    }

    id: str
    coverage: Literal["all", "models"] | str
    limit: float
    models: list[_models.UsageLimitsBudgetModel]
    per: Literal["set", "model"] | str
    picked: bool
    resets_at: float
    scope: Literal["each", "combined"] | str
    shared: bool
    spent: float
    vendors: list[str]
    input_price_at_least: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsBudget")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "UsageLimitsBudget.id")
        value = data.get("coverage")
        self.coverage = value if type(value) is str else mismatch(value, "UsageLimitsBudget.coverage")
        value = data.get("limit")
        self.limit = value if type(value) in NUMBER else mismatch(value, "UsageLimitsBudget.limit")
        value = data.get("models")
        self.models = (
            [_models.UsageLimitsBudgetModel.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "UsageLimitsBudget.models")
        )
        value = data.get("per")
        self.per = value if type(value) is str else mismatch(value, "UsageLimitsBudget.per")
        value = data.get("picked")
        self.picked = value if type(value) is bool else mismatch(value, "UsageLimitsBudget.picked")
        value = data.get("resetsAt")
        self.resets_at = value if type(value) in NUMBER else mismatch(value, "UsageLimitsBudget.resets_at")
        value = data.get("scope")
        self.scope = value if type(value) is str else mismatch(value, "UsageLimitsBudget.scope")
        value = data.get("shared")
        self.shared = value if type(value) is bool else mismatch(value, "UsageLimitsBudget.shared")
        value = data.get("spent")
        self.spent = value if type(value) in NUMBER else mismatch(value, "UsageLimitsBudget.spent")
        value = data.get("vendors")
        self.vendors = (
            [item if type(item) is str else mismatch(item, "UsageLimitsBudget.vendors") for item in value]
            if type(value) is list
            else mismatch(value, "UsageLimitsBudget.vendors")
        )
        value = data.get("inputPriceAtLeast")
        self.input_price_at_least = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "UsageLimitsBudget.input_price_at_least")
        )
        return self
