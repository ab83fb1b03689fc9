from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionIntentRestoration(Model):
    _wire: ClassVar = {
        "expected_current_package_digest": "expectedCurrentPackageDigest",
        "operation": "operation",
        "prior_receipt_locator": "priorReceiptLocator",
        "restore_package_digest": "restorePackageDigest",
    }

    expected_current_package_digest: str
    operation: Literal["restoration"] = "restoration"
    prior_receipt_locator: _models.EngineArtifactLocator
    restore_package_digest: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionIntentRestoration")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("expectedCurrentPackageDigest")
        self.expected_current_package_digest = (
            value
            if type(value) is str
            else mismatch(value, "EvolutionIntentRestoration.expected_current_package_digest")
        )
        value = data.get("operation")
        self.operation = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionIntentRestoration.operation")
        )
        value = data.get("priorReceiptLocator")
        self.prior_receipt_locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("restorePackageDigest")
        self.restore_package_digest = (
            value if type(value) is str else mismatch(value, "EvolutionIntentRestoration.restore_package_digest")
        )
        return self
