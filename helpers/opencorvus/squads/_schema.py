"""The shape of a version 1 manifest. A default here only marks a field that may be absent."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from ._terms import (
    AtLeastOne,
    Distinct,
    Id,
    NonBlank,
    NonEmpty,
    VersionOne,
    distinct_by,
    list_rule,
    repeated,
    rule,
    show,
)

SCHEDULER_ID = "orchestrator"
INTEGRITY_CONTRACT = "platform_integrity_review"
_RESERVED = (SCHEDULER_ID, "shared", "universal-build")
_ABSENT: Any = object()


def _is_version(text: str) -> bool:
    found = re.fullmatch(r"([0-9]{4})\.([0-9]{2})\.([0-9]{2})\.[1-9][0-9]*", text)
    try:
        return found is not None and date(*map(int, found.groups())).year >= 100
    except ValueError:
        return False


def _unsorted(items: list[Any]) -> Iterator[str]:
    yield from repeated(items)
    names = [item for item in items if isinstance(item, str)]
    if names != sorted(names):
        yield f"is not sorted; write {show(sorted(set(names)))}"


AgentId = Annotated[Id, rule(lambda name: name not in _RESERVED, "that id is reserved, so choose another")]
Refs = Annotated[list[NonEmpty], Distinct]


class _Closed(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class Grants(_Closed):
    inherit_base_tools: bool
    built_in_tool_ids: Refs
    default_skill_refs: Refs
    package_skill_refs: Refs
    default_tool_refs: Refs
    package_tool_refs: Refs
    default_mcp_server_refs: Refs
    package_mcp_server_refs: Refs
    default_mcp_tool_refs: Refs
    package_mcp_tool_refs: Refs
    default_mcp_prompt_refs: Refs
    package_mcp_prompt_refs: Refs
    default_mcp_resource_refs: Refs
    package_mcp_resource_refs: Refs
    prompt: NonEmpty = ""


GRANT_LISTS = tuple(name for name in Grants.model_fields if name.endswith(("_ids", "_refs")))


class Scheduler(Grants):
    base_role: Literal["orchestrator"]


class Agent(Grants):
    label: NonBlank
    description: NonBlank = ""
    base_role: NonEmpty
    execution_contract: Any = Field(default_factory=lambda: _ABSENT, validate_default=True)

    @field_validator("execution_contract")
    @classmethod
    def _fits_role(cls, contract: object, info: ValidationInfo) -> object:
        role = info.data.get("base_role")
        if role == "integrity" and contract != INTEGRITY_CONTRACT:
            raise ValueError(f"the role 'integrity' needs it; set it to {INTEGRITY_CONTRACT!r}")
        if role not in (None, "integrity") and contract is not _ABSENT:
            raise ValueError("is only for the role 'integrity'; remove it")
        return contract


class Node(_Closed):
    agent_id: AgentId
    description: NonBlank
    depends_on: Annotated[list[Id], list_rule(_unsorted)]


class Workflow(_Closed):
    label: NonBlank
    description: NonBlank
    nodes: Annotated[dict[Id, Node], AtLeastOne]


class Projection(_Closed):
    scheduler: Scheduler
    agents: dict[AgentId, Agent]
    virtual_workflows: dict[Id, Workflow]


class Selector(_Closed):
    summary: NonEmpty
    selection_guidance: NonEmpty
    instructions: Literal["selector.md"]


class Setting(_Closed):
    key: Annotated[
        str, rule(re.compile(r"[a-z][a-z0-9_]*").fullmatch, "use lower-case letters, digits and _, a letter first")
    ]
    label: NonBlank
    description: NonBlank = ""
    type: Literal["boolean", "text", "secret"]
    required: bool
    placeholder: str = ""


class Configuration(_Closed):
    fields: Annotated[list[Setting], AtLeastOne, distinct_by("key")]


class Manifest(_Closed):
    schema_version: VersionOne
    namespace: Id
    id: Id
    name: NonBlank = ""
    label: NonEmpty
    description: str = ""
    version: Annotated[str, rule(_is_version, "use YYYY.MM.DD.N, a real date and a revision from 1: '2026.01.15.1'")]
    product_pillars: Annotated[
        Any,
        rule(
            lambda value: value in (["code"], ["work"], ["code", "work"]), "use ['code'], ['work'] or ['code', 'work']"
        ),
    ]
    system_role: Literal["expert_squad_generator"] = "expert_squad_generator"
    readme: Literal["README.md"]
    selector: Selector
    configuration: Configuration = Field(default_factory=Configuration.model_construct)
    capability_projection: Projection

    def members(self) -> Iterator[tuple[str, str, Grants]]:
        """The scheduler and each agent, with its id and its place in the manifest."""
        yield SCHEDULER_ID, "manifest.capability_projection.scheduler", self.capability_projection.scheduler
        for name, agent in self.capability_projection.agents.items():
            yield name, f"manifest.capability_projection.agents.{name}", agent
