from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTerminal1(Model):
    _wire: ClassVar = {
        "output": "output",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "columns": "columns",
        "command": "command",
        "exit_code": "exitCode",
        "presentation": "presentation",
        "rows": "rows",
        "working_directory": "workingDirectory",
    }

    output: str
    renderer: Literal["terminal@1"] = "terminal@1"
    schema_version: Literal["1"] = "1"
    title: str
    columns: int | None = None
    command: str | None = None
    exit_code: int | None = None
    presentation: _models.ArtifactPresentation | None = None
    rows: int | None = None
    working_directory: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTerminal1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("output")
        self.output = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTerminal1.output")
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTerminal1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTerminal1.title")
        value = data.get("columns")
        self.columns = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.columns")
        )
        value = data.get("command")
        self.command = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.command")
        )
        value = data.get("exitCode")
        self.exit_code = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.exit_code")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        value = data.get("rows")
        self.rows = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.rows")
        )
        value = data.get("workingDirectory")
        self.working_directory = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTerminal1.working_directory")
        )
        return self
