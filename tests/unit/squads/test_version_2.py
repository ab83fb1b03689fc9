"""Version 2 of the manifest. The verdicts come from reading the server's source."""

import base64
import copy
import io
import json
import random
import zipfile
from dataclasses import replace

import httpx
import pytest

from opencorvus import OpenCorvus, SquadValidationError, UnsupportedError, squads
from opencorvus.squads import Agent, CapabilitySet, Scheduler, Skill, Step, Workflow, capability_ref
from tests.unit.squads.samples import CASES, faults, places, sample
from tests.unit.squads.server_rules import RULES, bakery

P = "manifest.capability_projection"
REFS, FLOW = f"{P}.agents.baker.capability_refs", f"{P}.virtual_workflows.day"
TOOL, SET = "capability:tool:platform:tool-registry:", "capability:capability_set:platform:tool-registry:"
WEIGH = "capability:tool:package:bakery:bakery%2Fshared%2Fweigh"
BASICS = CapabilitySet("basics", "Shared.", [TOOL + "read", TOOL + "glob"])
STEPS = [Step("mix", "baker"), Step("bake", "baker", after=["mix"])]
SQUAD = replace(bakery(), agents=[Agent("baker", capabilities=[BASICS])], workflows=[Workflow("day", STEPS)])
OWN_SET = "capability:capability_set:package:bakery:basics"


def changed(changes):
    """SQUAD's manifest with values set, or for `...` removed, at dotted paths."""
    root = {"manifest": SQUAD.manifest}
    for path, value in changes.items():
        *parents, last = path.split(".")
        target = root
        for key in parents:
            target = target[key]
        target[last] = value
        if value is ...:
            del target[last]
    return root["manifest"]


def granted(*refs):
    return {REFS: sorted([OWN_SET, *refs])}


def flow(needs, **options):
    steps = [Step(name, "baker", after=list(after)) for name, after in needs.items()]
    return replace(SQUAD, workflows=[Workflow("day", steps, **options)])


def test_the_builders_write_it():
    manifest = SQUAD.manifest
    assert (manifest["schema_version"], bakery().manifest["schema_version"]) == (2, 1)
    assert manifest["capability_sets"] == {
        "basics": {"description": "Shared.", "member_refs": [TOOL + "glob", TOOL + "read"]}
    }
    assert manifest["capability_projection"]["scheduler"] == {
        "base_role": "orchestrator",
        "capability_refs": [SET + "orchestrator-base", SET + "scheduler-transport"],
    }
    assert manifest["capability_projection"]["agents"]["baker"] == {
        "label": "Baker",
        "base_role": "delegated-worker",
        "capability_refs": [OWN_SET, SET + "delegated-worker-base"],
    }
    assert squads.check(SQUAD).definition == SQUAD.definition


def test_the_builders_drop_nothing_silently():
    with pytest.raises(SquadValidationError, match="must be 2 for capabilities"):
        squads.validate_manifest(replace(SQUAD, schema_version=1))
    other = Scheduler(capabilities=[replace(BASICS, refs=[TOOL + "bash"])])
    assert places(squads.validate_manifest, replace(SQUAD, scheduler=other)) == ["manifest.capability_sets"]


def test_it_is_written_and_loaded(tmp_path):
    squad = flow({"a": "b", "b": "a"}, strategy="loop", guidance="Go round.")
    assert squads.load_package(squads.write_package(tmp_path / "squad", squad).directory) == squad.definition


@pytest.mark.parametrize(
    "changes",
    [
        {"manifest.schema_version": 2.0},
        {f"{P}.virtual_workflows": ...},
        {f"{FLOW}.nodes": ...},
        {f"{FLOW}.nodes": {}, f"{FLOW}.guidance": "Think."},
        {f"{FLOW}.strategy": ..., f"{FLOW}.nodes.mix.depends_on": ["bake", "mix"]},
        {f"{FLOW}.strategy": "choice", f"{FLOW}.nodes.mix.when": "Hungry.", f"{FLOW}.nodes.mix.repeat_until": "Full."},
        granted("capability:skill:platform:o%3Awner:cr%C3%A8me%20(1)!~*'", "capability:mcp_server:project:mcp-config:"),
        granted(WEIGH) | {"manifest.artifact_publishers": {"bakery/loaf": WEIGH, "bakery/bun": None}},
        {"manifest.capability_sets.basics.member_refs": [WEIGH], "manifest.artifact_publishers": {"bakery/a": WEIGH}},
    ],
)
def test_valid(changes):
    manifest = changed(changes)
    assert squads.validate_manifest(manifest) is manifest


@pytest.mark.parametrize(
    ("changes", "place", "words"),
    [
        ({"manifest.capability_sets": ...}, None, "is required"),
        ({"manifest.schema_version": "2"}, None, "the number 1 or 2"),
        ({f"{P}.agents.baker.inherit_base_tools": True}, None, "is not a field"),
        ({f"{P}.agents.baker.base_role": "integrity"}, f"{P}.agents.baker.execution_contract", "needs it"),
        ({f"{P}.agents.user": SQUAD.manifest["capability_projection"]["agents"]["baker"]}, None, "reserves"),
        ({REFS: [TOOL + "read", OWN_SET]}, None, "not sorted"),
        ({REFS: [OWN_SET, OWN_SET]}, None, "repeats"),
        ({REFS: []}, "manifest.capability_sets.basics", "is unused"),
        (granted("read"), f"{REFS}.1", "capability:KIND"),
        (granted("capability:toy:platform:a:b"), f"{REFS}.1", "kind 'toy'"),
        (granted("capability:tool:user:a:b"), f"{REFS}.1", "source 'user'"),
        (granted(TOOL), f"{REFS}.1", "must be text"),
        (granted(TOOL + "%20a"), f"{REFS}.1", "white space"),
        (granted(TOOL + "a/b"), f"{REFS}.1", TOOL + "a%2Fb"),
        (granted(TOOL + "a%2fb"), f"{REFS}.1", TOOL + "a%2Fb"),
        (granted(TOOL + "%FF"), f"{REFS}.1", "encode it"),
        (granted("capability:tool:package:mill:a"), f"{REFS}.1", "use the squad's id"),
        (granted(OWN_SET + "2"), f"{REFS}.1", "no capability set 'basics2'"),
        (granted("capability:capability_set:project:a:b"), f"{REFS}.1", "source platform"),
        ({"manifest.capability_sets.basics.member_refs": []}, None, "at least one"),
        ({"manifest.capability_sets.basics.member_refs": [SET + "a"]}, "manifest.capability_sets.basics", "within"),
        ({f"{FLOW}.strategy": "random"}, None, "'adaptive'"),
        ({f"{FLOW}.nodes.mix.depends_on": ["mix"]}, None, "depends on itself"),
        ({f"{FLOW}.nodes.mix.depends_on": ["bake"]}, f"{FLOW}.nodes.bake.depends_on", "cycle bake -> mix -> bake"),
        ({f"{FLOW}.nodes.mix.depends_on": ["gone"], f"{FLOW}.strategy": "loop"}, None, "no node 'gone'"),
        ({f"{FLOW}.nodes.mix.agent_id": "ghost"}, None, "no agent 'ghost'"),
        ({"manifest.artifact_publishers": {"mill/loaf": None}}, None, "bakery/<type>"),
        ({"manifest.artifact_publishers": {"bakery/loaf": WEIGH}}, None, "no member is granted"),
        ({"manifest.artifact_publishers": {"bakery/loaf": TOOL + "read"}}, None, "tool of the package"),
    ],
)
def test_invalid(changes, place, words):
    (fault,) = faults(squads.validate_manifest, changed(changes))
    assert fault.path.startswith(place or next(iter(changes)))
    assert words in fault.message


def test_a_ref_is_encoded_as_javascript_does():
    assert capability_ref("skill", "package", "a", "a/é :(x)*") == "capability:skill:package:a:a%2F%C3%A9%20%3A(x)*"
    with pytest.raises(ValueError, match="white space"):
        capability_ref("tool", "platform", "tool-registry", " ")


@pytest.mark.parametrize("name", RULES)
def test_the_servers_rules_hold_in_both_versions(name):
    squad, place = RULES[name]
    converted = squads.convert_package(squad)
    assert converted == replace(squad, schema_version=2).definition
    if place is None:
        assert squads.check(converted).definition == converted
    else:
        assert (REFS if place.endswith("_refs") else place) in places(squads.check, converted)


@pytest.mark.parametrize(
    ("refs", "words"),
    [
        ([TOOL + "read"], "also comes with a set"),
        ([TOOL + "artifact_read"], "or with the role"),
        ([SET + "build-base"], "is not for this role"),
        ([SET + "scheduler-transport"], "is not for this role"),
        (["capability:mission_skill:platform:a:b"], "gives no squad"),
        (["capability:skill:platform:skill-manager:default%2Fskill%2Fa"], "no tool to load it"),
    ],
)
def test_what_only_the_server_refuses(refs, words):
    (fault,) = faults(squads.check, {**SQUAD.definition, "manifest": changed(granted(*refs))})
    assert fault.path == REFS and words in fault.message


def test_every_list_is_converted_and_comes_back():
    expected = {
        "built_in_tool_ids": "tool:platform:tool-registry",
        "default_skill_refs": "skill:platform:skill-manager",
        "default_tool_refs": "tool:platform:default-tool-registry",
        "package_skill_refs": "skill:package:bakery",
        "package_tool_refs": "tool:package:bakery",
    }
    for kind in ("mcp_server", "mcp_tool", "mcp_prompt", "mcp_resource"):
        expected[f"default_{kind}_refs"] = f"{kind}:project:default-mcp-registry"
        expected[f"package_{kind}_refs"] = f"{kind}:package:bakery"
    old = bakery(**{key: [f"x/{key}"] for key in expected}).manifest
    before = copy.deepcopy(old)
    new = squads.convert_manifest(old)
    refs = [SET + "delegated-worker-base", *(f"capability:{start}:x%2F{key}" for key, start in expected.items())]
    assert new["capability_projection"]["agents"]["baker"]["capability_refs"] == sorted(refs)
    assert squads.convert_manifest(new, 1) == old == before


def test_a_conversion_grants_no_base_tools_and_follows_the_later_servers_tools():
    tools = ["todowrite", "artifact_read", "read"]
    baker = Agent("baker", inherit_base_tools=False, tools=tools, skills=[Skill("knead", "Knead.", "Knead.")])
    new = squads.check(squads.convert_package(replace(bakery(), agents=[baker]))).definition["manifest"]
    assert new["capability_projection"]["agents"]["baker"]["capability_refs"] == [
        "capability:skill:package:bakery:bakery%2Fbaker%2Fknead",
        *(TOOL + name for name in ("read", "skill", "todo")),
    ]
    back = squads.convert_manifest(new, 1)["capability_projection"]["agents"]["baker"]
    assert back["inherit_base_tools"] is False
    assert back["built_in_tool_ids"] == ["read", "skill", "todoread", "todowrite"]


def test_a_set_is_written_out_for_version_1():
    baker = squads.convert_manifest(SQUAD, 1)["capability_projection"]["agents"]["baker"]
    assert (baker["inherit_base_tools"], baker["built_in_tool_ids"]) == (True, ["glob", "read"])


@pytest.mark.parametrize(
    "changes",
    [
        {f"{FLOW}.strategy": "choice"},
        {f"{FLOW}.guidance": "Think."},
        {f"{FLOW}.nodes.mix.when": "Hungry."},
        {f"{FLOW}.nodes.mix.repeat_until": "Full."},
        {f"{FLOW}.nodes.mix.depends_on": ["mix"], f"{FLOW}.strategy": ...},
        {FLOW: {"label": "Day", "description": "Day."}},
        {"manifest.artifact_publishers": {"bakery/loaf": None}},
        granted(SET + "build-base"),
    ],
)
def test_what_version_1_cannot_say_is_refused(changes):
    assert places(squads.convert_manifest, changed(changes), 1) == [next(iter(changes))]


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "result" in case])
def test_a_converted_manifest_has_the_same_analysis(name):
    topologies = squads.analyze_topology(squads.convert_manifest(sample(name)))
    assert [each.to_dict() for each in topologies] == CASES[name]["result"]


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if "manifests" in case["input"]])
def test_collaborations_and_sources_have_the_same_verdicts(name):
    given = sample(name)
    validate = squads.validate_source_capabilities if "collaborations" in given else squads.validate_collaboration
    given["manifests"] = [squads.convert_manifest(each) for each in given["manifests"]]
    assert validate(**given) if CASES[name]["valid"] else faults(validate, **given)


def test_a_loop_is_analysed_as_its_first_pass():
    squad = flow({"c": "b", "b": "ac", "a": "", "d": "cd"}, strategy="loop")
    (topology,) = squads.analyze_topology(squad)
    assert (topology.structure, topology.strategy, topology.loops) == ("cyclic", "loop", [("c", "b"), ("d", "d")])
    assert topology.critical_path == ["a", "b", "c", "d"]
    assert "n2 -.-> n1" in squads.to_mermaid(squad)


def test_any_graph_can_be_analysed():
    draw = random.Random(1)
    for size in [0, *(draw.randint(1, 7) for _ in range(100))]:
        names = "abcdefg"[:size]
        needs = {name: [other for other in names if draw.random() < 0.3] for name in names}
        squad = flow(needs, strategy="adaptive")
        (topology,) = squads.analyze_topology(squad)
        depth = {name: wave.depth for wave in topology.waves for name in wave.node_ids}
        backwards = [(other, name) for name in names for other in needs[name] if depth[other] >= depth[name]]
        assert (sorted(depth), sorted(backwards)) == (list(names), topology.loops)
        assert squads.to_mermaid(squad).count("-.->") == len(backwards)


def installing(squad, *refusals):
    """Install on a server that refuses with these messages in turn. Gives the manifests that it got, and the error."""
    sent = []

    def answer(request):
        if request.method == "GET":
            return httpx.Response(200, json={"healthy": True, "version": "local"})
        archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(json.loads(request.content)["archiveBase64"])))
        sent.append(json.loads(archive.read("expert-squad.jsonc")))
        return httpx.Response(
            400, json={"name": "ExpertSquadPackageError", "data": {"message": refusals[len(sent) - 1]}}
        )

    client = OpenCorvus("http://127.0.0.1", directory="/repo", kind="opencorvus", transport=httpx.MockTransport(answer))
    with client, pytest.raises((SquadValidationError, UnsupportedError)) as caught:
        client.squads.install(squad)
    return sent, caught.value


WANTS_2 = "Unsupported Expert Squad schema version 1; expected 2."


def test_the_first_servers_of_version_2_get_no_strategy():
    unknown = json.dumps([{"code": "unrecognized_keys", "keys": ["strategy"], "path": []}], indent=2)
    sent, error = installing(replace(bakery(), workflows=SQUAD.workflows), WANTS_2, unknown, "No flour.")
    forms = [(each["schema_version"], each["capability_projection"]["virtual_workflows"]["day"]) for each in sent]
    assert [(version, day.get("strategy")) for version, day in forms] == [(1, None), (2, "dag"), (2, None)]
    assert "No flour." in str(error)


def test_the_same_manifest_is_never_sent_twice():
    sent, error = installing(bakery(), WANTS_2, WANTS_2)
    assert (len(sent), type(error)) == (2, SquadValidationError)


def test_a_reserved_id_is_named_when_the_server_wants_version_2():
    sent, error = installing(replace(bakery(), agents=[Agent("user")]), WANTS_2)
    assert (len(sent), type(error)) == (1, UnsupportedError)
    assert "agents.user" in str(error)
