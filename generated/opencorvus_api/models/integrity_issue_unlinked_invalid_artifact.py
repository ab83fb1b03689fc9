from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrityIssueUnlinkedInvalidArtifact(Model):
    _wire: ClassVar = {
        "catalog_artifact_type": "catalog_artifact_type",
        "code": "code",
        "diagnostic": "diagnostic",
        "locator": "locator",
        "root_session_id": "root_session_id",
        "task_id": "task_id",
    }

    catalog_artifact_type: (
        Literal[
            "evolution-lab/opportunity",
            "evolution-lab/campaign-spec",
            "evolution-lab/failure-attribution",
            "evolution-lab/candidate-revision",
            "evolution-lab/run-evidence-bundle",
            "evolution-lab/evaluation-result",
            "evolution-lab/integrity-review",
            "evolution-lab/comparison-recommendation",
            "evolution-lab/promotion-receipt",
        ]
        | str
    )
    code: Literal["UNLINKED_INVALID_ARTIFACT"] = "UNLINKED_INVALID_ARTIFACT"
    diagnostic: str
    locator: _models.EngineArtifactLocator
    root_session_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrityIssueUnlinkedInvalidArtifact")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog_artifact_type")
        self.catalog_artifact_type = (
            value
            if type(value) is str
            else mismatch(value, "IntegrityIssueUnlinkedInvalidArtifact.catalog_artifact_type")
        )
        value = data.get("code")
        self.code = (
            cast(Any, value) if type(value) is str else mismatch(value, "IntegrityIssueUnlinkedInvalidArtifact.code")
        )
        value = data.get("diagnostic")
        self.diagnostic = (
            value if type(value) is str else mismatch(value, "IntegrityIssueUnlinkedInvalidArtifact.diagnostic")
        )
        value = data.get("locator")
        self.locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("root_session_id")
        self.root_session_id = (
            value if type(value) is str else mismatch(value, "IntegrityIssueUnlinkedInvalidArtifact.root_session_id")
        )
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "IntegrityIssueUnlinkedInvalidArtifact.task_id")
        return self
