"""The installation of the SDK's own server, with a small package and a script in the place of npm."""

import base64
import hashlib
import io
import os
import signal
import subprocess
import sys
import tarfile

import pytest
from typer.testing import CliRunner

from opencorvus import ServerStartError, start_server
from opencorvus._server import install
from opencorvus.cli._server import app
from tests.support.bare import until
from tests.support.programs import program

SERVER = b'#!/bin/sh\necho "database: $OPENCODE_DB"\n'


@pytest.fixture
def archive(tmp_path, monkeypatch):
    with tarfile.open(path := tmp_path / "package.tgz", "w:gz") as package:
        for name in ("../escaped", "package/bin/opencode"):
            (member := tarfile.TarInfo(name)).size = len(SERVER)
            package.addfile(member, io.BytesIO(SERVER))
    checksum = base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setitem(install._CHECKSUMS, install._platform(), checksum)
    return path


@pytest.fixture
def npm(tmp_path, archive, monkeypatch):
    """Make the only npm on the path, which notes its arguments, runs `before` and delivers the package."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    script = f'PATH={os.defpath}; echo "$@" >> "$0.calls"; {{}}; cp {archive} .'
    return lambda before=":": program(tmp_path / "bin/npm", script.format(before)).with_suffix(".calls")


def installer():
    script = "import os, sys; from opencorvus._server import install as i; i._CHECKSUMS[i._platform()] = sys.argv[1]"
    command = [sys.executable, "-c", f"{script}; print(i.ensure(os.environ))", install._CHECKSUMS[install._platform()]]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True)


def output_of_a_start(**options):
    with pytest.raises(ServerStartError, match="exited") as caught:
        start_server(**options)
    return caught.value.output


def test_the_first_start_installs_the_server_once_and_gives_it_its_own_database(npm, capsys):
    calls = npm()
    assert output_of_a_start() == "database: opencorvus-sdk.db"
    assert output_of_a_start(env={"OPENCODE_DB": "mine.db"}) == "database: mine.db"
    (call,) = calls.read_text().splitlines()
    assert call.startswith("pack --ignore-scripts")
    assert call.endswith(f"@{install.VERSION}")
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("Installing OpenCode")) == ("", 1)
    assert {each.name for each in install.program_path().parent.iterdir()} <= {"opencode", "install.lock"}


def test_a_user_with_earlier_threads_is_told_how_to_keep_them(npm, tmp_path):
    npm()
    program(tmp_path / "home/.local/share/opencode/opencode.db")
    with pytest.warns(UserWarning, match="set OPENCODE_DB=opencode.db"):
        output_of_a_start()


def test_the_users_own_server_comes_first_and_keeps_its_database(npm, tmp_path):
    install.ensure({"PATH": str(npm().parent)})
    program(tmp_path / "bin/opencode", 'echo "opencode v2.2.5 of my own: $OPENCODE_DB."')
    assert output_of_a_start() == "opencode v2.2.5 of my own: ."


def test_an_altered_package_is_refused(npm, archive):
    npm(f"echo more >> {archive}")
    with pytest.raises(ServerStartError, match="its SHA-512 is not that of @opencode/cli-"):
        start_server()
    assert not install.program_path().exists()


def test_a_failed_download_gives_the_words_of_npm(npm):
    npm("echo 'npm error code ENOTFOUND' >&2; exit 1")
    with pytest.raises(ServerStartError, match=r"(?s)registry and proxy settings.*--from FILE.*ENOTFOUND"):
        start_server()


def test_without_npm_the_error_names_the_remedies(npm):
    with pytest.raises(ServerStartError, match=r"needs npm.*Install Node\.js.*OPENCODE_BIN_PATH.*--from FILE"):
        start_server()


def test_the_variable_forbids_the_download_but_not_a_file(npm, archive, monkeypatch):
    calls = npm()
    monkeypatch.setenv("OPENCORVUS_SDK_NO_DOWNLOAD", "1")
    with pytest.raises(ServerStartError, match="OPENCORVUS_SDK_NO_DOWNLOAD forbids"):
        start_server(env={"OPENCORVUS_SDK_NO_DOWNLOAD": None})
    result = CliRunner().invoke(app, ["install", "--from", str(archive)])
    assert (result.exit_code, result.stdout) == (0, f"{install.program_path()}\n")
    assert output_of_a_start() == "database: opencorvus-sdk.db"
    assert not calls.exists()


def test_an_unusable_cache_folder_is_named(npm, tmp_path):
    npm()
    (tmp_path / "cache").write_text("a file")
    with pytest.raises(ServerStartError, match="OPENCORVUS_SDK_CACHE_DIR"):
        start_server()


def test_processes_that_race_download_once_even_after_one_was_killed(npm, tmp_path):
    calls = npm(f"[ -e {tmp_path}/stalled ] || (echo half > half.tgz; : > {tmp_path}/stalled; sleep 600)")
    with installer() as first:
        until((tmp_path / "stalled").exists)
        racers = [installer() for _ in range(3)]
        os.killpg(first.pid, signal.SIGKILL)
    assert [racer.communicate()[0].strip() for racer in racers] == [str(install.program_path())] * 3
    assert install.program_path().read_bytes() == SERVER
    assert len(calls.read_text().splitlines()) == 2
    assert not list(install.program_path().parent.glob("unfinished-*"))


@pytest.mark.parametrize(
    ("machine", "libc", "package"),
    [("x86_64", "", "x64-musl"), ("aarch64", "", "arm64-musl"), ("x86_64", "glibc", "x64-baseline")],
)
def test_each_kind_of_linux_downloads_its_own_package(npm, monkeypatch, machine, libc, package):
    calls = npm("exit 1")
    for name, value in {"system": "Linux", "machine": machine, "libc_ver": (libc, "")}.items():
        monkeypatch.setattr(install.platform, name, lambda value=value: value)
    with pytest.raises(ServerStartError, match="npm could not download"):
        start_server()
    assert calls.read_text().split()[-1] == f"@opencode/cli-linux-{package}@{install.VERSION}"
