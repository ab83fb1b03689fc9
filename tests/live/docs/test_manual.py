"""Every Python block of the manual runs on each line of servers, and a check asserts what it did.

The checks of docs/NAME.md are in checks/NAME.py, with `_` for `-`, and those of the README are in checks/readme.py.
A check is a function that names its block by a fragment of the block's code, so rewording a page does not affect it:

    @block("thread.enqueue(")
    def queued_prompts_run_in_order(page):
        assert page.run("Written.", "Bumped.") == "['Written.', 'Bumped.']\\n"

`page.run(*replies)` gives the scripted model its replies, runs the block, and returns what the block printed. A check
can also look at `page.read(path)`, at `page.value("result.text")` and at `page.model.requests`. `Page`, in
tests/support/manual_checks.py, has the rest, such as `replace=` for an address and `run_with_pytest()`.

A test fails if a block has no check, if a fragment does not match exactly one block, if a check asserts nothing or
does not run its block, or if the model has too few or too many replies. `-k has_a_check` finds the first three
faults without a server. `-k "runs.md and opencode2"` runs one page on one server.

A page's blocks run from top to bottom in one process and one namespace, in a new git repository. That repository has
the files of `PROJECT`, a calculator with a failing test, unless the page's checks define their own `FILES`. The model's
script and its record of requests are cleared before each block.

All pages share one server for each line, which `OpenCorvus()` finds through the environment. A block that calls
`embedded()` or `local()` starts its own, with the same model. The model also answers to the real models' names.

A comment on the line before a block, such as `<!-- needs: opencode1 or opencorvus -->`, limits it to those lines.
"""

import ast
import importlib
import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.testing import Sandbox, ScriptedModel, isolated_env
from tests.conftest import LINES
from tests.support import manual
from tests.support.manual_checks import PROJECT, Page

CHECKS = Path(__file__).parent / "checks"
WITH_CODE = [page for page in manual.PAGES if manual.blocks(page)]


def checks_name(page):
    return page.stem.lower().replace("-", "_")


def load_checks(page):
    assert (CHECKS / f"{checks_name(page)}.py").exists(), f"{page.name} needs checks/{checks_name(page)}.py"
    name = f"tests.live.docs.checks.{checks_name(page)}"
    if name not in sys.modules:
        pytest.register_assert_rewrite(name)
    return importlib.import_module(name)


def checked_blocks(page):
    """Return each block of the page with its check."""
    blocks, pairs = manual.blocks(page), {}
    for check in vars(load_checks(page)).values():
        if fragment := getattr(check, "fragment", None):
            found = [block for block in blocks if fragment in block.source]
            assert len(found) == 1, f"{fragment!r} must be in one block of {page.name}, and is in {len(found)}"
            assert found[0] not in pairs, f"{found[0]} has two checks"
            pairs[found[0]] = check
    for block in blocks:
        assert block in pairs, f"{block} has no check in checks/{checks_name(page)}.py"
    return [(block, pairs[block]) for block in blocks]


def pages_on(line):
    return [page for page in WITH_CODE if any(block.runs_on(line) for block in manual.blocks(page))]


def standing_in_for_real_models(config):
    """The scripted model, also under each real model's name in the manual. "mine" is the manual's local provider."""
    scripted = config["provider"]["scripted"]
    for page in manual.PAGES:
        for provider, name in re.findall(r'"(anthropic|openai|google)/([\w.-]+)"', page.read_text(encoding="utf-8")):
            entry = config["provider"].setdefault(provider, {**scripted, "models": {}})
            entry["models"][name] = {**scripted["models"]["main"], "provider": {"npm": scripted["npm"]}}
    return {**config, "enabled_providers": [*config["provider"], "mine"], "snapshot": False}


@pytest.fixture(scope="module")
def running(kind):
    with (
        ScriptedModel() as model,
        Sandbox(model, kind=kind, config=standing_in_for_real_models(model.config())) as sandbox,
    ):
        yield sandbox


@pytest.fixture
def env(kind, running, tmp_path):
    program = f"{kind.upper()}_BIN_PATH"
    env = {
        **os.environ,
        **isolated_env(tmp_path / "home"),
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "OPENCORVUS_BIN_PATH": None,
        program: os.environ.get(program),
        f"{kind.upper()}_CONFIG_CONTENT": json.dumps(standing_in_for_real_models(running.model.config())),
        "OPENCORVUS_SERVER_URL": running.server.url,
        "OPENCORVUS_SERVER_USERNAME": running.server.username,
        "OPENCORVUS_SERVER_PASSWORD": running.server.password,
    }
    return {name: value for name, value in env.items() if value is not None}


@pytest.mark.quick
@pytest.mark.parametrize("path", WITH_CODE, ids=lambda page: page.name)
def test_every_block_has_a_check(path):
    for block, check in checked_blocks(path):
        assert any(map(block.runs_on, LINES)), f"{block} needs {block.needs!r}, which is no line of servers"
        statements = ast.walk(ast.parse(inspect.getsource(check)))
        assert any(isinstance(each, ast.Assert) for each in statements), f"the check of {block} asserts nothing"


def on_its_lines(path):
    lines = [line for line in LINES if path in pages_on(line)]
    return pytest.param(path, id=path.name, marks=pytest.mark.only(*lines))


@pytest.mark.parametrize("path", [on_its_lines(path) for path in WITH_CODE])
def test_a_pages_programs_do_what_it_says(path, line, running, env):
    pairs = [(block, check) for block, check in checked_blocks(path) if block.runs_on(line)]
    page = Page(running, line, running.project(getattr(load_checks(path), "FILES", PROJECT)), env)
    try:
        for block, check in pairs:
            page.model.reset()
            page.block, page.has_run = block, False
            check(page)
            assert page.has_run, f"the check of {block} did not run it"
            assert page.model.errors == [], f"the model had no reply for {block}"
            assert page.model.remaining == 0, f"{block} did not use all of the model's replies"
    finally:
        exit_code = page.close()
        if any(".local(" in block.source for block, _ in pairs):
            stop = "from opencorvus import local_server; local_server.stop()"
            subprocess.run([sys.executable, "-c", stop], cwd=page.project, env=env, check=True)
    assert exit_code == 0
