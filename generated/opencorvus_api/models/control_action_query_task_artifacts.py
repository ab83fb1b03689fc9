from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionQueryTaskArtifacts(Model):
    _wire: ClassVar = {
        "action": "action",
        "page_number": "page_number",
        "task_id": "taskID",
        "terminal_lifecycle_reference": "terminal_lifecycle_reference",
        "artifact_types": "artifact_types",
        "created_at_or_after_ms": "created_at_or_after_ms",
        "created_before_ms": "created_before_ms",
        "goal_ids": "goal_ids",
        "import_source_task_ids": "import_source_task_ids",
        "kinds": "kinds",
        "labels": "labels",
        "media_types": "media_types",
        "producer_agent_ids": "producer_agent_ids",
        "producer_session_ids": "producer_session_ids",
        "producer_squad_ids": "producer_squad_ids",
        "query": "query",
        "sort": "sort",
        "sources": "sources",
        "version_scope": "version_scope",
    }

    action: Literal["query_task_artifacts"] = "query_task_artifacts"
    page_number: int
    task_id: str
    terminal_lifecycle_reference: _models.ControlActionTaskArtifactsTerminalLifecycleReference
    artifact_types: list[str] | None = None
    created_at_or_after_ms: int | None = None
    created_before_ms: int | None = None
    goal_ids: list[str] | None = None
    import_source_task_ids: list[str] | None = None
    kinds: list[str] | None = None
    labels: list[str] | None = None
    media_types: list[str] | None = None
    producer_agent_ids: list[str] | None = None
    producer_session_ids: list[str] | None = None
    producer_squad_ids: list[str] | None = None
    query: _models.ControlActionQueryTaskArtifactsQuery | None = None
    sort: Literal["relevance", "newest", "oldest", "name"] | str | None = None
    sources: list[Literal["engine_artifact", "task_artifact"] | str] | None = None
    version_scope: Literal["current", "historical", "all"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionQueryTaskArtifacts")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionQueryTaskArtifacts.action")
        )
        value = data.get("page_number")
        self.page_number = (
            value if type(value) in NUMBER else mismatch(value, "ControlActionQueryTaskArtifacts.page_number")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionQueryTaskArtifacts.task_id")
        value = data.get("terminal_lifecycle_reference")
        self.terminal_lifecycle_reference = _models.ControlActionTaskArtifactsTerminalLifecycleReference.from_dict(
            value
        )
        value = data.get("artifact_types")
        self.artifact_types = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.artifact_types")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.artifact_types")
        )
        value = data.get("created_at_or_after_ms")
        self.created_at_or_after_ms = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.created_at_or_after_ms")
        )
        value = data.get("created_before_ms")
        self.created_before_ms = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.created_before_ms")
        )
        value = data.get("goal_ids")
        self.goal_ids = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.goal_ids")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.goal_ids")
        )
        value = data.get("import_source_task_ids")
        self.import_source_task_ids = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.import_source_task_ids")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.import_source_task_ids")
        )
        value = data.get("kinds")
        self.kinds = (
            [item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.kinds") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.kinds")
        )
        value = data.get("labels")
        self.labels = (
            [item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.labels") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.labels")
        )
        value = data.get("media_types")
        self.media_types = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.media_types")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.media_types")
        )
        value = data.get("producer_agent_ids")
        self.producer_agent_ids = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.producer_agent_ids")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.producer_agent_ids")
        )
        value = data.get("producer_session_ids")
        self.producer_session_ids = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.producer_session_ids")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.producer_session_ids")
        )
        value = data.get("producer_squad_ids")
        self.producer_squad_ids = (
            [
                item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.producer_squad_ids")
                for item in value
            ]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.producer_squad_ids")
        )
        value = data.get("query")
        self.query = None if value is None else _models.ControlActionQueryTaskArtifactsQuery.from_dict(value)
        value = data.get("sort")
        self.sort = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionQueryTaskArtifacts.sort")
        )
        value = data.get("sources")
        self.sources = (
            [item if type(item) is str else mismatch(item, "ControlActionQueryTaskArtifacts.sources") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.sources")
        )
        value = data.get("version_scope")
        self.version_scope = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ControlActionQueryTaskArtifacts.version_scope")
        )
        return self
