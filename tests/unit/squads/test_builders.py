from dataclasses import replace

from opencorvus.squads import Agent, Refs, Setting, Squad, Step, Workflow, analyze_topology, check, validate_package
from opencorvus.squads._schema import GRANT_LISTS
from tests.unit.squads.samples import places, sample

BAKERY = Squad(
    "bakery",
    namespace="demo",
    version="2026.01.15.1",
    summary="Plans bread.",
    guidance="Pick for baking.",
    pillars=["work"],
    agents=[Agent("baker")],
)


def test_defaults_give_the_smallest_manifest():
    assert BAKERY.manifest == sample("package: minimal")["manifest"]
    assert BAKERY.definition["files"] == {
        "README.md": "# Bakery\n\nPlans bread.\n",
        "selector.md": "Pick for baking.\n",
    }
    assert {"built_in_tool_ids", *Refs.__annotations__} == set(GRANT_LISTS)


def test_order_does_not_matter_and_a_lone_string_is_one_name():
    steps = [
        Step("bake", "baker", after=["weigh", "heat"]),
        Step("weigh", "baker", after="heat"),
        Step("heat", "baker"),
    ]
    squad = replace(
        BAKERY,
        pillars=["work", "code"],
        agents=[Agent("baker", prompt="Bake.", tools="read")],
        workflows=[Workflow("daily", steps)],
        settings=[Setting("oven_key", type="secret")],
        files={"README.md": "Mine."},
    )
    definition = check(squad).definition
    assert analyze_topology(squad)[0].critical_path == ["heat", "weigh", "bake"]
    assert definition["files"]["agents/baker/system.md"] == "Bake."
    assert definition["files"]["README.md"] == "Mine."
    assert definition["manifest"]["capability_projection"]["agents"]["baker"]["built_in_tool_ids"] == ["read"]
    assert definition["manifest"]["configuration"] == {
        "fields": [{"key": "oven_key", "label": "Oven key", "type": "secret", "required": False}]
    }


def test_nothing_is_silently_replaced_or_dropped():
    flow = Workflow("daily", [Step("a", "baker"), Step("a", "baker")])
    assert places(validate_package, replace(BAKERY, agents=[Agent("baker")] * 2, workflows=[flow])) == [
        "manifest.capability_projection.agents",
        "manifest.capability_projection.virtual_workflows.daily.nodes",
    ]
    assert places(validate_package, replace(BAKERY, readme="A", files={"README.md": "B"})) == ["files.README.md"]
    assert places(validate_package, replace(BAKERY, agents=[Agent("baker", refs={"skill_refs": ["a"]})])) == [
        "manifest.capability_projection.agents.baker.skill_refs"
    ]
