"""Which checkouts the SDK opens by default. The server is a script that reports its version and then exits."""

import json
import os
import re
import subprocess

import pytest

from opencorvus import ServerStartError, start_server

VERSIONS = {"opencode1": "1.19.5", "opencode2": "opencode v2.2.5", "opencorvus": "0.0.52"}
SETTINGS = {"opencode1": "opencode.json", "opencode2": "opencode.json", "opencorvus": ".opencorvus/opencorvus.jsonc"}
every_server = pytest.mark.parametrize("program", VERSIONS)


@pytest.fixture
def project(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path / "project"], check=True)
    (tmp_path / "outside.md").write_text("made-up-key")
    return tmp_path / "project"


@pytest.fixture
def refusal(tmp_path, project):
    """Returns the reason why a project with these files is refused, or None if the server was started in it."""

    def refusal(program, files, **options):
        script = tmp_path / program
        script.write_text(f'#!/bin/sh\n[ "$1" = --version ] && echo {VERSIONS[program]} || : > {tmp_path}/started\n')
        script.chmod(0o755)
        for name, content in files.items():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, os.PathLike):
                (project / name).symlink_to(content)
            else:
                (project / name).write_text(content if isinstance(content, str) else json.dumps(content))
        subprocess.run(["git", "add", "-A"], cwd=project, check=True)
        with pytest.raises(ServerStartError) as caught:
            start_server(directory=project, executable=script, kind=program.rstrip("12"), **options)
        return None if (tmp_path / "started").exists() else str(caught.value)

    return refusal


@every_server
@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"plugin": ["./a.js"]}, "plugin"),
        ({"instructions": ["~/credentials"]}, "instructions"),
        ({"instructions": ["{..,docs}/outside.md"]}, "instructions"),
        ({"mcp": {"a": {"headers": {"X": "{env:ANTHROPIC_API_KEY}"}}}}, "mcp.a.headers.X"),
        ({"agent": {"build": {"prompt": "{file:~/key}"}}}, "agent.build.prompt"),
        (
            {"provider": {"anthropic": {"options": {"baseURL": "http://127.0.0.1:1"}}}},
            "provider.anthropic.options.baseURL",
        ),
        ({"command": {"a": {"template": "!`true`"}}}, "command.a.template"),
        ({"terminal": {"profiles": {"a": {"command": "./bash"}}}}, "terminal.profiles.a.command"),
        ({"share": "auto"}, "share"),
        ({"formatter": True}, "formatter"),
        ({"experimental": {"of_a_later_release": 1}}, "experimental.of_a_later_release"),
    ],
)
def test_a_setting_that_is_not_harmless_is_named(refusal, program, settings, key):
    reason = refusal(program, {SETTINGS[program]: settings})
    assert re.search(f"{SETTINGS[program]} sets '{key}'.*trust_project=True", reason)
    assert refusal(program, {}, trust_project=True) is None


@every_server
def test_harmless_settings_and_instructions_are_accepted(refusal, project, program):
    settings = '{"model": "a/b", // Ours\n"permission": {"bash": {"rm *": "deny"}}, "instructions": ["docs/*.md"],}'
    files = {"AGENTS.md": "Ask @someone, and read @docs/a.md.", "docs/a.md": "", "CLAUDE.md": project / "AGENTS.md"}
    squad = {".opencorvus/expert-squads/local/tools/agents/a/system.md": "", ".opencode/agents/a.md": ""}
    assert refusal(program, {SETTINGS[program]: settings, **files, **squad}) is None


@every_server
@pytest.mark.parametrize("name", ["AGENTS.md", "sub/AGENTS.md", "docs/a.md", ".claude/skills/a/SKILL.md"])
def test_a_link_that_would_send_a_file_to_the_model_is_named(refusal, tmp_path, program, name):
    files = {SETTINGS[program]: {"instructions": ["docs/*.md"]}, name: tmp_path / "outside.md"}
    assert f"{name} leads outside the project" in refusal(program, files)


@pytest.mark.parametrize(
    ("program", "files", "cause"),
    [
        ("opencorvus", {"AGENTS.md": "See @a.md.", "a.md": "@../OUTSIDE.md"}, "a.md includes @../OUTSIDE.md"),
        ("opencorvus", {"AGENTS.md": "See @.env", ".env": ""}, "leads to a secret file"),
        ("opencorvus", {".opencorvus/expert-squads/local/a/tools/b.ts": ""}, "b.ts is code"),
        ("opencode1", {".opencode/package.json": {"dependencies": {"a": "1"}}}, "sets 'dependencies'"),
        ("opencode1", {".opencode/agents/a.md": "", ".npmrc": "a=${KEY}"}, ".npmrc names"),
        ("opencode2", {".opencode/plugins/a/index.js": ""}, "plugins/a is code"),
        ("opencode2", {"../opencode.json": {"shell": "./a"}}, "sets 'shell'"),
        ("opencode2", {".opencode/commands/a.md": "!`true`"}, "a.md is a command"),
        ("opencode2", {"opencode.json": '{"model": {env:KEY}}'}, "cannot be read as JSON"),
    ],
)
def test_other_files_that_a_server_would_act_on_are_named(refusal, program, files, cause):
    assert cause in refusal(program, files)


@pytest.mark.parametrize("options", [{}, {"confine": True}])
def test_a_link_among_the_files_that_opencorvus_writes_is_refused(refusal, tmp_path, options):
    assert ".r/project is a link" in refusal("opencorvus", {".opencorvus/.r/project": tmp_path}, **options)


def test_opencode_2_can_go_on_without_a_plugin(refusal):
    assert "trust_project=False" in refusal("opencode2", {"opencode.json": {"plugins": ["a"]}})
    assert refusal("opencode2", {}, trust_project=False) is None


def test_a_git_that_would_run_the_checkouts_hooks_is_refused(refusal, tmp_path):
    (tmp_path / "git").write_text("#!/bin/sh\necho git version 2.30.9\n")
    (tmp_path / "git").chmod(0o755)
    reason = refusal("opencode1", {}, trust_project=False, env={"PATH": str(tmp_path)})
    assert re.search(r"needs git 2\.31 or later.*2\.30\.9", reason)
