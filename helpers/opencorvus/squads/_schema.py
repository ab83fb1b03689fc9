"""Defines the shape of both manifest versions. A default here only marks a field that may be absent."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from ._refs import GRANT_LISTS, SCHEDULER_ID, Ref, read_ref
from ._validation import (
    AtLeastOne,
    Distinct,
    Id,
    NonBlank,
    NonEmpty,
    distinct_by,
    is_whole,
    list_rule,
    repeated,
    rule,
    show,
)

INTEGRITY_CONTRACT = "platform_integrity_review"
_RESERVED = (SCHEDULER_ID, "shared", "universal-build")
_ABSENT: Any = object()
_S = TypeVar("_S")
_A = TypeVar("_A")


def _is_version(text: str) -> bool:
    found = re.fullmatch(r"([0-9]{4})\.([0-9]{2})\.([0-9]{2})\.[1-9][0-9]*", text)
    try:
        return found is not None and date(*map(int, found.groups())).year >= 100
    except ValueError:
        return False


def _order_faults(items: list[Any]) -> Iterator[str]:
    yield from repeated(items)
    names = [item for item in items if isinstance(item, str)]
    if names != sorted(names):
        yield f"is not sorted; write {show(sorted(set(names)))}"


def _is_ref(text: str) -> str:
    read_ref(text)
    return text


Strategy = Literal["adaptive", "dag", "loop", "choice"]
AgentId = Annotated[Id, rule(lambda name: name not in _RESERVED, "that id is reserved, so choose another")]
AgentIdV2 = Annotated[AgentId, rule(lambda name: name != "user", "version 2 reserves that id, so choose another")]
CapabilityRef = Annotated[str, AfterValidator(_is_ref)]
CapabilityRefs = Annotated[list[CapabilityRef], list_rule(_order_faults)]
Refs = Annotated[list[NonEmpty], Distinct]


class _StrictModel(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class Grants(_StrictModel):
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


class Capabilities(_StrictModel):
    capability_refs: CapabilityRefs
    prompt: NonEmpty = ""


class Scheduler(Grants):
    base_role: Literal["orchestrator"]


class SchedulerV2(Capabilities):
    base_role: Literal["orchestrator"]


class _Agent(_StrictModel):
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


class Agent(_Agent, Grants):
    pass


class AgentV2(_Agent, Capabilities):
    pass


class Node(_StrictModel):
    agent_id: AgentId
    description: NonBlank
    depends_on: Annotated[list[Id], list_rule(_order_faults)]


class NodeV2(Node):
    agent_id: AgentIdV2
    when: NonBlank = ""
    repeat_until: NonBlank = ""


class Workflow(_StrictModel):
    label: NonBlank
    description: NonBlank
    nodes: Annotated[dict[Id, Node], AtLeastOne]

    @property
    def strategy(self) -> Strategy:
        return "dag"


class WorkflowV2(_StrictModel):
    label: NonBlank
    description: NonBlank
    guidance: NonBlank = ""
    strategy: Strategy = "adaptive"
    nodes: dict[Id, NodeV2] = {}


class Projection(_StrictModel):
    scheduler: Scheduler
    agents: dict[AgentId, Agent]
    virtual_workflows: dict[Id, Workflow]


class ProjectionV2(_StrictModel):
    scheduler: SchedulerV2
    agents: dict[AgentIdV2, AgentV2]
    virtual_workflows: dict[Id, WorkflowV2] = {}


class CapabilitySet(_StrictModel):
    description: NonBlank
    member_refs: Annotated[CapabilityRefs, AtLeastOne]


class Selector(_StrictModel):
    summary: NonEmpty
    selection_guidance: NonEmpty
    instructions: Literal["selector.md"]


class Setting(_StrictModel):
    key: Annotated[
        str, rule(re.compile(r"[a-z][a-z0-9_]*").fullmatch, "use lower-case letters, digits and _, a letter first")
    ]
    label: NonBlank
    description: NonBlank = ""
    type: Literal["boolean", "text", "secret"]
    required: bool
    placeholder: str = ""


class Configuration(_StrictModel):
    fields: Annotated[list[Setting], AtLeastOne, distinct_by("key")]


class _Manifest(_StrictModel):
    schema_version: Annotated[Any, rule(is_whole, "schema_version must be the number 1 or 2")]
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


def _members(scheduler: _S, agents: Mapping[str, _A]) -> Iterator[tuple[str, str, _S | _A]]:
    yield SCHEDULER_ID, "manifest.capability_projection.scheduler", scheduler
    for name, agent in agents.items():
        yield name, f"manifest.capability_projection.agents.{name}", agent


class ManifestV1(_Manifest):
    capability_projection: Projection

    def members(self) -> Iterator[tuple[str, str, Scheduler | Agent]]:
        """Yield the scheduler and each agent, with its id and its path in the manifest."""
        return _members(self.capability_projection.scheduler, self.capability_projection.agents)

    def lists(self, name: str) -> dict[str, list[str]]:
        """Return the grants of the member with this id, as the lists of version 1."""
        member = self.capability_projection.agents.get(name, self.capability_projection.scheduler)
        return {key: getattr(member, key) for key in GRANT_LISTS}


class ManifestV2(_Manifest):
    capability_sets: dict[Id, CapabilitySet]
    capability_projection: ProjectionV2
    artifact_publishers: dict[str, CapabilityRef | None] = {}

    def members(self) -> Iterator[tuple[str, str, SchedulerV2 | AgentV2]]:
        return _members(self.capability_projection.scheduler, self.capability_projection.agents)

    def lists(self, name: str) -> dict[str, list[str]]:
        """Return a member's grants as the lists of version 1, without those that have no such list."""
        member = self.capability_projection.agents.get(name, self.capability_projection.scheduler)
        lists: dict[str, list[str]] = {key: [] for key in GRANT_LISTS}
        for ref in dict.fromkeys(self.granted(member)):
            if key := ref.list_name(self.id):
                lists[key].append(ref.name)
        return lists

    def granted(self, member: Capabilities) -> Iterator[Ref]:
        """Yield a member's refs, with each of the package's own sets replaced by its members."""
        for ref in map(read_ref, member.capability_refs):
            if ref[:2] == ("capability_set", "package") and ref.name in self.capability_sets:
                yield from map(read_ref, self.capability_sets[ref.name].member_refs)
            else:
                yield ref


Manifest = ManifestV1 | ManifestV2
MANIFESTS: dict[int, type[Manifest]] = {1: ManifestV1, 2: ManifestV2}
