"""What `confine=` and `trust_project=` refuse before any server runs."""

import os
import shutil

import pytest

from opencorvus import Confinement, OpenCorvus, ServerStartError, start_server


@pytest.fixture
def start(tmp_path):
    """Starts a program that only leaves a mark, in a project with these files. The mark must not appear."""
    (project := tmp_path / "project").mkdir()
    (program := tmp_path / "program").write_text(f'#!/bin/sh\n[ "$1" = --version ] || : > {tmp_path}/started\n')
    program.chmod(0o755)

    def start(files=(), kind="opencode", **options):
        for name, text in dict(files).items():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            (project / name).write_text(text, "utf-8")
        start_server(**{"directory": project, "executable": program, "kind": kind, **options})

    yield start
    assert not (tmp_path / "started").exists()


@pytest.mark.parametrize("options", [{"trust_project": False}, {"confine": True}])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("opencode.json", '{"plugin": ["./a.js"]}'),
        ("opencode.jsonc", '\ufeff// Ours\r\n{"plu\\u0067ins": ["a"],}'),
        (".opencode/opencode.json", '{"plugin": ['),
        (".opencode/plugin/a.js", ""),
        (".opencode/plugins/.a.ts", ""),
    ],
)
def test_a_plugin_that_opencode_would_run_is_named(start, options, name, text):
    with pytest.raises(ServerStartError, match=f"not trusted.*{name}"):
        start({name: text}, **options)


def test_settings_above_the_project_count(start, tmp_path):
    with pytest.raises(ServerStartError, match=r"project/opencode\.json"):
        start({"opencode.json": '{"plugin": ["a"]}', "sub/a": ""}, directory=tmp_path / "project/sub", confine=True)


@pytest.mark.parametrize(("kind", "name"), [("opencorvus", ".gitignore"), ("opencode", ".opencorvus")])
def test_a_link_in_place_of_a_guarded_file_is_refused(start, tmp_path, kind, name):
    (tmp_path / "project" / name).symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ServerStartError, match=f"{name} is a link"):
        start(kind=kind, confine=True)


@pytest.mark.parametrize(
    ("bwrap", "remedy"), [(None, "apt-get install bubblewrap"), ("echo No way >&2; exit 1", "No way\n.*namespaces")]
)
def test_a_machine_that_cannot_confine_gets_the_remedy(start, tmp_path, bwrap, remedy):
    (programs := tmp_path / "bin").mkdir()
    for name in ("bash", "env"):
        os.symlink(shutil.which(name), programs / name)
    if bwrap:
        (programs / "bwrap").write_text(f"#!/bin/sh\n{bwrap}\n")
        (programs / "bwrap").chmod(0o755)
    with pytest.raises(ServerStartError, match=remedy):
        start(confine=True, env={"PATH": str(programs)})
    assert os.listdir(tmp_path / "project") == []


def test_options_that_would_undo_it_are_refused(start, tmp_path):
    with pytest.raises(ValueError, match="trust_project=True"):
        start(confine=True, trust_project=True)
    with pytest.raises(ServerStartError, match=r"confine=.* formatter"):
        start(confine=True, config={"formatter": {"mine": {"command": ["true"]}}})
    with pytest.raises(ServerStartError, match="folder of its own"):
        start(confine=True, env={"HOME": str(tmp_path / "project")})
    with pytest.raises(ValueError, match="embedded"):
        OpenCorvus.local(trust_project=False)
    with pytest.raises(TypeError, match="confine"):
        start(confine="yes")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"writable": "/tmp"}, TypeError),
        ({"hidden": ["*.pem"]}, ValueError),
        ({"env": {"A": "1"}}, TypeError),
        ({"env": ["A=1"]}, ValueError),
        ({"network": "no"}, TypeError),
    ],
)
def test_a_confinement_that_would_not_do_what_it_says_is_refused(options, error):
    with pytest.raises(error, match=next(iter(options))):
        Confinement(**options)
