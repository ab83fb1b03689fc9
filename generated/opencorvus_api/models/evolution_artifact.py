from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionArtifact(Model):
    _wire: ClassVar = {
        "artifact_type": "artifact_type",
        "locator": "locator",
        "partition": "partition",
        "producer": "producer",
        "root_session_id": "root_session_id",
        "schema_version": "schema_version",
        "task_id": "task_id",
        "time_created": "time_created",
        "time_updated": "time_updated",
    }

    artifact_type: (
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
    locator: _models.EngineArtifactLocator
    partition: Literal["current", "historical"] | str
    producer: _models.ArtifactProducer
    root_session_id: str
    schema_version: float
    task_id: str
    time_created: int
    time_updated: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionArtifact")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact_type")
        self.artifact_type = value if type(value) is str else mismatch(value, "EvolutionArtifact.artifact_type")
        value = data.get("locator")
        self.locator = _models.EngineArtifactLocator.from_dict(value)
        value = data.get("partition")
        self.partition = value if type(value) is str else mismatch(value, "EvolutionArtifact.partition")
        value = data.get("producer")
        self.producer = (
            _unions.artifact_producer(value) if type(value) is dict else mismatch(value, "EvolutionArtifact.producer")
        )
        value = data.get("root_session_id")
        self.root_session_id = value if type(value) is str else mismatch(value, "EvolutionArtifact.root_session_id")
        value = data.get("schema_version")
        self.schema_version = value if type(value) in NUMBER else mismatch(value, "EvolutionArtifact.schema_version")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "EvolutionArtifact.task_id")
        value = data.get("time_created")
        self.time_created = value if type(value) in NUMBER else mismatch(value, "EvolutionArtifact.time_created")
        value = data.get("time_updated")
        self.time_updated = value if type(value) in NUMBER else mismatch(value, "EvolutionArtifact.time_updated")
        return self
