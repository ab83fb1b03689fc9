import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencorvus.squads import SquadValidationError, analyze_topology, to_mermaid, validate_manifest
from tests.unit.squads.samples import GONE, faults, places, sample, with_graph

SCHEDULER = "capability_projection.scheduler"
BAKER = "capability_projection.agents.baker"
FLOW = "capability_projection.virtual_workflows.flow"
NODES = f"manifest.{FLOW}.nodes"
FIELD = "configuration.fields.0"
SETTING = {"key": "oven_1", "label": "Oven", "type": "text", "required": False}
NODE = {"agent_id": "baker", "description": "A step.", "depends_on": []}
BASE = {"configuration": {"fields": [SETTING]}, FLOW: {"label": "F", "description": "F.", "nodes": {"a": NODE}}}
BLANK = ["", " ", "\ufeff\u3000\n"]

# For each field: values that pass, and values that do not.
RULES = {
    "schema_version": ([1, 1.0], [GONE, True, "1", 0, 3, None]),
    "id": (["a", "a1-2b", "a" * 64], [GONE, "", "A", "1a", "a-", "a--b", "a_b", "a\n", "a" * 65, "a٣", b"a"]),
    "namespace": (["x"], [GONE, "X"]),
    "name": (["x", "\x1c", "\x85"], [*BLANK, None]),
    "label": ([" "], [GONE, "", 1]),
    "description": ([""], [None, 1]),
    "version": (
        ["0100.01.01.1", "2024.02.29.10"],
        [
            "0099.01.01.1",
            "2026.02.29.1",
            "2026.1.15.1",
            "2026.01.15.01",
            "2026.01.15",
            "2026.01.15.1\n",
            "2026.01.15.١",
        ],
    ),
    "product_pillars": ([["code"], ["code", "work"]], [[], ["work", "code"], ["code", "code"], ["play"], "code"]),
    "system_role": (["expert_squad_generator"], ["other", None]),
    "readme": (["README.md"], [GONE, "readme.md"]),
    "selector.summary": ([" "], [GONE, ""]),
    "selector.selection_guidance": ([" "], [GONE, ""]),
    "selector.instructions": (["selector.md"], ["other.md"]),
    "configuration": ([], [None, []]),
    "configuration.fields": ([[SETTING, SETTING | {"key": "b"}]], [[], [SETTING, SETTING]]),
    f"{FIELD}.key": (["a"], ["A", "_a", "a-b", "a\n"]),
    f"{FIELD}.label": (["x"], BLANK),
    f"{FIELD}.description": (["x"], [*BLANK, None]),
    f"{FIELD}.type": (["boolean", "secret"], ["number"]),
    f"{FIELD}.required": ([True], [GONE, 1, "true"]),
    f"{FIELD}.placeholder": ([""], [None]),
    f"{SCHEDULER}.base_role": (["orchestrator"], [GONE, "build"]),
    f"{SCHEDULER}.prompt": ([" "], ["", None]),
    f"{SCHEDULER}.label": ([], ["Boss"]),
    f"{BAKER}.inherit_base_tools": ([False], [GONE, 0]),
    f"{BAKER}.label": (["x"], [GONE, *BLANK]),
    f"{BAKER}.description": (["x"], BLANK),
    f"{BAKER}.base_role": ([" ", "anything"], [GONE, ""]),
    f"{BAKER}.execution_contract": ([], ["platform_integrity_review", None]),
    f"{FLOW}.label": (["x"], BLANK),
    f"{FLOW}.description": (["x"], [GONE, *BLANK]),
    f"{FLOW}.nodes": ([{"b": NODE}], [{}, []]),
    f"{FLOW}.nodes.a.agent_id": (["baker"], ["orchestrator", "shared", "universal-build", "miller"]),
    f"{FLOW}.nodes.a.description": (["x"], BLANK),
    f"{FLOW}.nodes.a.depends_on": ([[]], [GONE, ["c", "b"], ["b", "b"], ["a"], ["missing"]]),
}
KINDS = ["skill", "tool", "mcp_server", "mcp_tool", "mcp_prompt", "mcp_resource"]
for key in ["built_in_tool_ids", *(f"{source}_{kind}_refs" for source in ("default", "package") for kind in KINDS)]:
    RULES |= {f"{member}.{key}": ([["b", "a", " "]], [GONE, ["a", "a"], "a"]) for member in (SCHEDULER, BAKER)}
for parent in ["selector", "configuration", FIELD, "capability_projection", BAKER, FLOW, f"{FLOW}.nodes.a"]:
    RULES[f"{parent}.surplus"] = ([], [1])


@pytest.mark.parametrize("path", RULES)
def test_field_rule(path):
    good, bad = RULES[path]
    for value in good:
        validate_manifest(sample("manifest: minimal", BASE | {path: value}))
    for value in bad:
        assert places(validate_manifest, sample("manifest: minimal", BASE | {path: value})) == [f"manifest.{path}"]


@pytest.mark.parametrize("name", ["orchestrator", "shared", "universal-build", "Baker"])
def test_refused_agent_id(name):
    manifest = sample("manifest: minimal")
    agents = manifest["capability_projection"]["agents"]
    agents[name] = agents["baker"]
    assert places(validate_manifest, manifest) == [f"manifest.capability_projection.agents.{name}"]


def test_all_faults_of_the_shape_come_at_once_in_order():
    changes = {
        "version": "1",
        f"{BAKER}.label": " ",
        f"{BAKER}.base_role": "integrity",
        f"{BAKER}.built_in_tool_ids": ["", "a", "a"],
        f"{FLOW}.nodes.a.agent_id": "miller",
    }
    assert list(map(str, faults(validate_manifest, sample("manifest: minimal", BASE | changes)))) == [
        f"manifest.{BAKER}.built_in_tool_ids: repeats 'a'; keep one",
        f"manifest.{BAKER}.built_in_tool_ids.0: is ''; write some text",
        f"manifest.{BAKER}.execution_contract: the role 'integrity' needs it; set it to 'platform_integrity_review'",
        f"manifest.{BAKER}.label: is ' '; write some text that is not white space",
        "manifest.version: is '1'; use YYYY.MM.DD.N, a real date and a revision from 1: '2026.01.15.1'",
    ]


def test_another_schema_version_is_refused_by_name_alone():
    (fault,) = faults(validate_manifest, {"schema_version": 3, "new": True})
    assert fault == (
        "manifest.schema_version",
        "schema_version 3 is not supported; this SDK reads version 1 and version 2",
    )


def test_each_cycle_is_named_without_its_bystanders():
    graph = {"a": ["b"], "b": ["c"], "c": ["b"], "d": ["c", "e"], "e": ["f"], "f": ["d", "lost"]}
    assert [(path, text.split(";")[0]) for path, text in faults(validate_manifest, with_graph(graph))] == [
        (f"{NODES}.b.depends_on", "dependency cycle b -> c -> b"),
        (f"{NODES}.d.depends_on", "dependency cycle d -> e -> f -> d"),
        (f"{NODES}.f.depends_on", "this workflow has no node 'lost'"),
    ]


def test_ten_thousand_nodes_need_no_recursion():
    chain = {f"n{index:05}": [f"n{index + 1:05}"] for index in range(9_999)}
    (topology,) = analyze_topology(with_graph(chain | {"n09999": []}))
    assert topology.critical_path_node_count == len(topology.critical_path) == 10_000
    (fault,) = faults(validate_manifest, with_graph(chain | {"n09999": ["n00000"]}))
    assert "n00000 -> n00001" in fault.message
    assert "(9950 more)" in fault.message


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.fixed_dictionaries({name: st.sets(st.sampled_from("abcdefgh"), max_size=2) for name in "abcdefgh"}),
    st.booleans(),
)
def test_depths_and_cycles_agree_with_their_definitions(graph, acyclic):
    graph = {name: sorted(other for other in on if other < name or not acyclic) for name, on in graph.items()}
    depths = dict.fromkeys(graph, 0)
    for _ in graph:
        depths = {name: max((depths[other] + 1 for other in on), default=0) for name, on in graph.items()}
    if max(depths.values()) == len(graph):
        with pytest.raises(SquadValidationError, match=r"cycle|itself"):
            analyze_topology(with_graph(graph))
        return
    (topology,) = analyze_topology(with_graph(graph))
    assert {name: wave.depth for wave in topology.waves for name in wave.node_ids} == depths
    path = topology.critical_path
    assert len(path) == len(topology.waves)
    assert all(path[index - 1] in graph[path[index]] for index in range(1, len(path)))


@pytest.mark.parametrize(
    ("graph", "structure", "planner", "workers"),
    [
        ({"p": [], "b": ["p"], "a": ["p"]}, "flat_planner_parallel_workers", "p", ["a", "b"]),
        ({"b": [], "a": [], "j": ["a", "b"]}, "parallel_workers_join", None, []),
        ({"a": [], "b": [], "c": [], "j": ["a", "b"]}, "dependency_dag", None, []),
        ({"a": [], "b": ["a"]}, "dependency_dag", None, []),
        ({"a": []}, "dependency_dag", None, []),
    ],
)
def test_structure(graph, structure, planner, workers):
    (found,) = analyze_topology(with_graph(graph))
    assert (found.structure, found.planner_node_id, found.parallel_worker_node_ids) == (structure, planner, workers)


def test_mermaid_shows_waves_and_the_critical_path():
    manifest = with_graph({"end": ["mix", "plan"], "mix": ["plan"], "plan": [], "sweep": []})
    assert [line.strip() for line in to_mermaid(manifest).splitlines()] == [
        "flowchart LR",
        *['subgraph wave0 ["Wave 1"]', 'n0["plan<br/>(baker)"]', 'n1["sweep<br/>(baker)"]', "end"],
        *['subgraph wave1 ["Wave 2"]', 'n2["mix<br/>(baker)"]', "end"],
        *['subgraph wave2 ["Wave 3"]', 'n3["end<br/>(baker)"]', "end"],
        *["n0 ==> n2", "n2 ==> n3", "n0 --> n3"],
        "classDef critical stroke-width:3px",
        "class n0,n2,n3 critical",
    ]
    with pytest.raises(ValueError, match=r"'other'.*\['flow'\]"):
        to_mermaid(manifest, "other")
