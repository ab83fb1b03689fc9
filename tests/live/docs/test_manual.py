"""Every page's Python runs as a user's script would, in a scratch repository, with a scripted model."""

import json
import os
import re
import subprocess
import sys

import pytest

from opencorvus.testing import Sandbox, ScriptedModel, call, isolated_env
from tests.support import manual, tasks

WITH_CODE = [page for page in manual.PAGES if any(need != "other" for need, _ in manual.blocks(page))]


def example(schema, root):
    if "$ref" in schema:
        return example(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "enum" in schema or "anyOf" in schema:
        return schema["enum"][0] if "enum" in schema else example(schema["anyOf"][0], root)
    if schema["type"] == "object":
        return {name: example(field, root) for name, field in schema.get("properties", {}).items()}
    return {"string": "text", "integer": 1, "number": 1, "boolean": True, "array": []}[schema["type"]]


def answer(request):
    if tasks.is_orchestrator(request):
        return tasks.complete()
    for tool in (tool["function"] for tool in request.body.get("tools", ())):
        if tool["name"].endswith("StructuredOutput") and not request.tool_results:
            return call(tool["name"], example(tool["parameters"], tool["parameters"]))
    return "Done."


def standing_in_for_real_models(config):
    """The scripted model, also under each real model's name in the manual."""
    scripted = config["provider"]["scripted"]
    for page in manual.PAGES:
        for provider, name in re.findall(r'"(anthropic|openai|google)/([\w.-]+)"', page.read_text(encoding="utf-8")):
            entry = config["provider"].setdefault(provider, {**scripted, "models": {}})
            entry["models"][name] = {**scripted["models"]["main"], "provider": {"npm": scripted["npm"]}}
    return {**config, "enabled_providers": list(config["provider"]), "snapshot": False}


@pytest.fixture(scope="module")
def running(kind):
    with (
        ScriptedModel() as model,
        Sandbox(model, kind=kind, config=standing_in_for_real_models(model.config())) as sandbox,
    ):
        model.respond(answer)
        yield sandbox


@pytest.mark.parametrize("page", WITH_CODE, ids=lambda page: page.name)
def test_a_pages_python_runs(page, kind, line, running, tmp_path):
    server, model = running.server, running.model
    program = f"{kind.upper()}_BIN_PATH"
    env = {
        **os.environ,
        **isolated_env(tmp_path / "home"),
        "OPENCORVUS_BIN_PATH": None,
        program: os.environ.get(program),
        f"{kind.upper()}_CONFIG_CONTENT": json.dumps(standing_in_for_real_models(model.config())),
        "OPENCORVUS_SERVER_URL": server.url,
        "OPENCORVUS_SERVER_USERNAME": server.username,
        "OPENCORVUS_SERVER_PASSWORD": server.password,
    }
    options = {
        "cwd": running.project(),
        "env": {name: value for name, value in env.items() if value is not None},
        "stdin": subprocess.DEVNULL,
        "capture_output": True,
        "text": True,
    }
    try:
        ran = subprocess.run([sys.executable, manual.__file__, page, line], timeout=280, **options)
    finally:
        subprocess.run([sys.executable, "-c", "from opencorvus import local_server; local_server.stop()"], **options)
    assert ran.returncode == 0, ran.stderr
