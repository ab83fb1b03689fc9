from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GraphIssueReceiptEvidenceMismatch(Model):
    _wire: ClassVar = {"code": "code", "diagnostic": "diagnostic", "evidence": "evidence", "receipt": "receipt"}

    code: Literal["RECEIPT_EVIDENCE_MISMATCH"] = "RECEIPT_EVIDENCE_MISMATCH"
    diagnostic: str
    evidence: list[_models.ArtifactLocator]
    receipt: _models.EvolutionArtifact

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GraphIssueReceiptEvidenceMismatch")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = (
            cast(Any, value) if type(value) is str else mismatch(value, "GraphIssueReceiptEvidenceMismatch.code")
        )
        value = data.get("diagnostic")
        self.diagnostic = (
            value if type(value) is str else mismatch(value, "GraphIssueReceiptEvidenceMismatch.diagnostic")
        )
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "GraphIssueReceiptEvidenceMismatch.evidence")
        )
        value = data.get("receipt")
        self.receipt = _models.EvolutionArtifact.from_dict(value)
        return self
