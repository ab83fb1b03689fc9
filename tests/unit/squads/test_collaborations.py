import pytest

from opencorvus.squads import validate_collaboration, validate_source_capabilities
from tests.unit.squads.samples import GONE, places, sample

SOURCE = "source: complete contract"
RECORD = sample(SOURCE)["definition"]
GROUP, ASSET = RECORD["pipeline_groups"][0], RECORD["pipeline_assets"][0]
BAKER = {"squad_id": "bakery", "agent_id": "baker"}


def collaboration(changes):
    given = sample(SOURCE, {f"collaborations.0.{path}": value for path, value in changes.items()})
    return {"definition": given["collaborations"][0], "manifests": given["manifests"]}


def record(changes):
    return sample(SOURCE, {f"definition.{path}": value for path, value in changes.items()})


def stage(name, depends_on, consumes):
    fixed = {"squad_id": "mill", "workflow_id": "daily", "produces": [f"{name}-item"]}
    return {"id": name, "depends_on": depends_on, "consumes": consumes, **fixed}


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("schema_version", True, None),
        ("schema_version", 2, None),
        ("id", "Bad", None),
        ("label", " ", None),
        ("stages", [], None),
        ("inputs", ["grain", "grain"], None),
        ("outputs", ["Loaf"], "outputs.0"),
        ("outputs", ["grain"], None),
        ("stages.1.id", "grind", "stages"),
        ("stages.1.squad_id", "brewery", None),
        ("stages.1.workflow_id", "weekly", None),
        ("stages.1.depends_on", ["grind", "grind"], None),
        ("stages.1.depends_on", ["grind", "bake"], None),
        ("stages.1.depends_on", [], "stages.1.consumes"),
        ("stages.1.consumes", ["loaf"], None),
        ("stages.1.produces", [], None),
        ("stages.1.produces", ["loaf", "flour"], None),
    ],
)
def test_collaboration_rule(path, value, place):
    assert places(validate_collaboration, **collaboration({path: value})) == [f"definition.{place or path}"]


def test_a_stage_consumes_what_indirect_dependencies_produce():
    given = collaboration({"stages.2": stage("sell", ["bake"], ["loaf", "flour", "grain"]), "note": 1})
    assert validate_collaboration(**given) is given["definition"]


def test_every_manifest_counts_even_unused():
    given = collaboration({})
    given["manifests"] += [given["manifests"][0] | {"namespace": "other"}, given["manifests"][0] | {"id": "X"}]
    assert places(validate_collaboration, **given) == ["manifests.2.id", "manifests.3.id"]


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        ("schema_version", 2, None),
        ("source_root_hint", "recipes", None),
        ("source_pipeline.path", "/a", None),
        ("source_pipeline.version", " ", None),
        ("platform_surface_definitions", [], None),
        ("platform_surface_definitions", RECORD["platform_surface_definitions"] * 2, None),
        ("platform_surface_definitions.0.id", "Board", None),
        ("platform_surface_definitions.0.description", " ", None),
        ("imported_closures", GONE, None),
        ("imported_closures.0.id", " ", None),
        ("imported_closures.0.id", "pipeline.forms", "pipeline_assets.0.id"),
        ("imported_closures.0.id", "pipeline-group.main", "pipeline_groups.0.id"),
        ("imported_closures.0.target", "../a", None),
        ("imported_closures.0.file_count", 0, None),
        ("imported_closures.0.file_count", True, None),
        ("imported_closures.0.file_count", 1.5, None),
        ("imported_closures.0.target_sha256", "ab" * 32 + "\n", None),
        ("native_replacements.0.id", "recipes", None),
        ("native_replacements.0.source", "recipes", None),
        ("native_replacements.0.owners", [], None),
        ("native_replacements.0.owners.1", BAKER, None),
        (
            "native_replacements.0.owners.1",
            BAKER | {"agent_id": "orchestrator"},
            "native_replacements.0.owners.1.agent_id",
        ),
        ("native_replacements.0.owners.1", BAKER | {"squad_id": "brewery"}, "native_replacements.0.owners.1.squad_id"),
        ("native_replacements.0.surfaces", [], None),
        ("native_replacements.0.surfaces", ["read", "read"], None),
        ("native_replacements.0.surfaces", ["write"], None),
        ("role_capabilities.0.owner.squad_id", "mill", "role_capabilities.0.target_skill"),
        ("role_capabilities.0.target_skill", "bakery/baker/other", None),
        ("pipeline_assets.0.source", "roles/knead", None),
        ("pipeline_assets.0.sha256", "ab", None),
        ("pipeline_assets.0.owners", [], None),
        ("pipeline_assets.0.owners.3", ASSET["owners"][0], None),
        ("pipeline_assets.0.owners.0.kind", "agent", None),
        ("pipeline_assets.0.owners.0.squad_id", GONE, None),
        ("pipeline_assets.0.owners.1.collaboration_id", "other", None),
        ("pipeline_assets.0.owners.2.surface_id", "other", None),
        ("pipeline_assets.0.excluded_globs", ["*.tmp"], "pipeline_assets.0.excluded_globs.0"),
        ("excluded_sources", [], None),
        ("excluded_sources", ["old", "old"], None),
        ("excluded_sources.0", "forms", None),
        ("collaborations", [], None),
        ("collaborations", RECORD["collaborations"] * 2, None),
        ("collaborations.1", {"id": "other", "definition": "a"}, "collaborations.1.id"),
        ("collaborations.0.definition", "a/", None),
        ("unavailable", RECORD["unavailable"] * 2, None),
        ("unavailable.0.reason", " ", None),
        ("pipeline_groups.0.source_steps", [], None),
        ("pipeline_groups.0.source_steps.0", " ", None),
        ("pipeline_groups.1", GROUP | {"id": "second"}, "pipeline_groups.1.source_steps.0"),
        ("pipeline_groups.0.platform_surfaces", [], None),
        ("pipeline_groups.0.platform_surfaces", ["board", "board"], None),
        ("pipeline_groups.0.platform_surfaces.0", "other", None),
        ("pipeline_groups.0.stage_bindings.1", GROUP["stage_bindings"][0], None),
        ("pipeline_groups.0.stage_bindings.0.collaboration_id", "other", None),
        ("pipeline_groups.0.stage_bindings.0.stage_id", "other", None),
        ("pipeline_groups.0.unavailable_ids.0", "other", None),
    ],
)
def test_source_rule(path, value, place):
    assert places(validate_source_capabilities, **record({path: value})) == [f"definition.{place or path}"]


@pytest.mark.parametrize(
    "changes",
    [
        {"pipeline_assets.0.id": "", "pipeline_groups.0.id": " ", "imported_closures.0.id": "Any Spelling"},
        {"pipeline_assets.0.id": "recipes", "pipeline_assets.0.source": "Recipes"},
        {"pipeline_groups.0.unavailable_ids": ["delivery", "delivery"], "pipeline_groups.0.stage_bindings": []},
        {"pipeline_groups.1": GROUP | {"id": "second", "source_steps": ["step two"]}},
        {"native_replacements.0.owners.1": BAKER | {"squad_id": "mill"}, "note": 1},
        {"imported_closures": [], "native_replacements": [], "role_capabilities": [], "pipeline_groups": []},
    ],
)
def test_source_freedoms(changes):
    given = record(changes)
    assert validate_source_capabilities(**given) is given["definition"]


def test_source_checks_its_collaborations():
    given = sample(SOURCE, {"collaborations.0.outputs": ["cake"], "collaborations.1": collaboration({})["definition"]})
    assert places(validate_source_capabilities, **given) == ["collaborations.0.outputs", "collaborations.1.id"]
