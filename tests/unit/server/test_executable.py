"""Which program is started."""

import pytest

from opencorvus import ServerStartError
from opencorvus._launch.servers import LAUNCHERS
from opencorvus._server.executable import find_executable
from tests.support.programs import program


def test_the_order_of_the_search(tmp_path):
    given, corvus, corvus_on_path, code, code_on_path = (
        program(tmp_path / name) for name in ("given", "a", "bin/opencorvus", "b", "bin/opencode")
    )
    env = {"PATH": str(tmp_path / "bin"), "OPENCORVUS_BIN_PATH": str(corvus), "OPENCODE_BIN_PATH": str(code)}
    assert find_executable(LAUNCHERS, given, None, env) == (str(given), "opencorvus")
    assert find_executable(LAUNCHERS, None, "opencode", env) == (str(code), "opencode")
    assert find_executable(LAUNCHERS, None, None, env) == (str(corvus), "opencorvus")
    env["OPENCORVUS_BIN_PATH"] = ""
    assert find_executable(LAUNCHERS, None, None, env) == (str(corvus_on_path), "opencorvus")
    corvus_on_path.unlink()
    assert find_executable(LAUNCHERS, None, None, env) == (str(code), "opencode")
    del env["OPENCODE_BIN_PATH"]
    assert find_executable(LAUNCHERS, None, None, env) == (str(code_on_path), "opencode")


@pytest.mark.parametrize(
    ("name", "given", "kind"),
    [
        ("opencode", None, "opencode"),
        ("OpenCode-1.2.exe", None, "opencode"),
        ("opencode/opencorvus", None, "opencorvus"),
        ("my server", "opencode", "opencode"),
    ],
)
def test_the_kind_follows_the_name(tmp_path, name, given, kind):
    assert find_executable(LAUNCHERS, program(tmp_path / name), given, {})[1] == kind


@pytest.mark.parametrize("name", ["~/bin/opencode", "bin/opencode", "./bin/opencode"])
def test_the_path_is_made_absolute_since_the_server_runs_elsewhere(tmp_path, monkeypatch, name):
    monkeypatch.setenv("HOME", str(tmp_path))
    path = program(tmp_path / "bin/opencode")
    assert find_executable(LAUNCHERS, name, None, {})[0] == str(path)


def test_a_missing_opencorvus_is_explained_and_nothing_is_downloaded(start, tmp_path):
    program(tmp_path / "bin/npm", f': > "{tmp_path}/ran"')
    with pytest.raises(ServerStartError, match=r"no opencorvus on the path.*OPENCORVUS_BIN_PATH.*install OpenCorvus"):
        start(kind="opencorvus", env={"PATH": str(tmp_path / "bin")})
    assert not (tmp_path / "ran").exists()


def test_a_wrong_variable_is_an_error_even_if_another_server_is_installed(start, tmp_path):
    program(tmp_path / "bin/opencode")
    with pytest.raises(ServerStartError, match="'/no/such', named by OPENCORVUS_BIN_PATH, was not found"):
        start(env={"PATH": str(tmp_path / "bin"), "OPENCORVUS_BIN_PATH": "/no/such"})


def test_what_cannot_run_is_named(start, tmp_path):
    (tmp_path / "text").write_bytes(b"\0not a program")
    for path in (tmp_path, tmp_path / "text"):
        with pytest.raises(ServerStartError, match="is not an executable file"):
            start(executable=path)
    (tmp_path / "text").chmod(0o755)
    with pytest.raises(ServerStartError, match=r"Could not run .*text: Exec format error"):
        start(executable=tmp_path / "text")
