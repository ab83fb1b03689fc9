from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionReceipt(Model):
    _wire: ClassVar = {
        "after_digest": "after_digest",
        "authorization": "authorization",
        "before_digest": "before_digest",
        "evidence": "evidence",
        "expected_current_digest": "expected_current_digest",
        "manager_receipt": "manager_receipt",
        "operation": "operation",
        "target": "target",
    }

    after_digest: str
    authorization: _models.EvolutionAuthorizationVerified
    before_digest: str
    evidence: list[_models.ArtifactLocator]
    expected_current_digest: str
    manager_receipt: _models.ManagerReceipt
    operation: Literal["promotion", "restoration", "feedback_revision"] | str
    target: _models.EvolutionAuthorityTarget

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionReceipt")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("after_digest")
        self.after_digest = value if type(value) is str else mismatch(value, "EvolutionReceipt.after_digest")
        value = data.get("authorization")
        self.authorization = _models.EvolutionAuthorizationVerified.from_dict(value)
        value = data.get("before_digest")
        self.before_digest = value if type(value) is str else mismatch(value, "EvolutionReceipt.before_digest")
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionReceipt.evidence")
        )
        value = data.get("expected_current_digest")
        self.expected_current_digest = (
            value if type(value) is str else mismatch(value, "EvolutionReceipt.expected_current_digest")
        )
        value = data.get("manager_receipt")
        self.manager_receipt = (
            _unions.manager_receipt(value)
            if type(value) is dict
            else mismatch(value, "EvolutionReceipt.manager_receipt")
        )
        value = data.get("operation")
        self.operation = value if type(value) is str else mismatch(value, "EvolutionReceipt.operation")
        value = data.get("target")
        self.target = (
            _unions.evolution_authority_target(value)
            if type(value) is dict
            else mismatch(value, "EvolutionReceipt.target")
        )
        return self
