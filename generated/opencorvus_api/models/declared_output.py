from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class DeclaredOutput(Model):
    _wire: ClassVar = {
        "declaration_locator": "declarationLocator",
        "label": "label",
        "producer": "producer",
        "resources": "resources",
        "artifact_type": "artifactType",
    }
    _required: ClassVar = ("producer",)

    declaration_locator: _models.ArtifactLocator
    label: str
    producer: _models.ArtifactProducer | None
    resources: list[_models.ArtifactResource]
    artifact_type: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "DeclaredOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("declarationLocator")
        self.declaration_locator = (
            _unions.artifact_locator(value)
            if type(value) is dict
            else mismatch(value, "DeclaredOutput.declaration_locator")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "DeclaredOutput.label")
        value = data.get("producer")
        self.producer = (
            _unions.artifact_producer(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "DeclaredOutput.producer")
        )
        value = data.get("resources")
        self.resources = (
            [_models.ArtifactResource.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "DeclaredOutput.resources")
        )
        value = data.get("artifactType")
        self.artifact_type = (
            value if type(value) is str or value is None else mismatch(value, "DeclaredOutput.artifact_type")
        )
        return self
