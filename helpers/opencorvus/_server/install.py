"""Installs the release of OpenCode 2 that the SDK is tested on into the user's cache folder."""

from __future__ import annotations

import base64
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import platformdirs

from .._core.detect import KIND_OF_LINE
from .._core.versions import KNOWN
from ..errors import ServerStartError
from .environment import environment_with

KIND = KIND_OF_LINE["opencode2"]
VERSION = KNOWN["opencode2"].run
NO_DOWNLOAD = "OPENCORVUS_SDK_NO_DOWNLOAD"

# The SHA-512 of each platform's npm package. A "baseline" build also runs on processors without AVX2.
_CHECKSUMS = {
    "darwin-arm64": "UwGb2MIJqLSh4wfrkvqNiAohG1Wf5t96Nx7113QvmtCn5LGimmXYN0Tb1chD0mMRRdPvnUguevKRdwM0txZY1Q==",
    "darwin-x64-baseline": "Gwbf6l2i9hIz8marzoFoi5wy1h+VvfqVoGqV9tDwOaoxnK94DjYH9kzHr6JhkTCamr1+VOOcBZkpx/a1wwPeJw==",
    "linux-arm64": "O4qOy/WRYQmhClMB/5qBaoYfzaDK1+PJRQOfU80ixyj5ruQbCxraH+VW2UyHb6RWOlUv41fec+isd62LvCuwuA==",
    "linux-arm64-musl": "wv9tR5/zSgjTrj3qgmWNVxqp/g1uj6YL0tlaGTzhW0MIvKaJ7WIN5qPLjcde6IjrTcDS5KR9F1iJWTEEFShZIg==",
    "linux-x64-baseline": "oPOT+EMmdz56HnSFPRVwZ0QTVL5defhOacnwzazu0XOuCWUtEKh8icIn323SdCLtqZtzjuU1mt6p2/13V93WWg==",
    "linux-x64-musl": "Xi4mK6BEAB0E5kIJbtM6pKk+mgtMjbo3grX4eu+NDpfWGp4eMuAvsaXnhYYJvxyie2lSQBI2Ydi7Q3so4yP2ug==",
    "windows-arm64": "vBwh07DSL9vAFyS3qEM95XOBOXxsuDiLxfG1HDTQ9UKRPrEOBW1tLJ//aLrKMTYtHPsb90SZi5XErYUTrAlumw==",
    "windows-x64-baseline": "MSSHmCs7301UnYROwPZUjx081pbfuavFgvr0A8zFyAyKu2bP+fMxNvzKcWXLNC8cnFF1flQtFZQlvUbS0+QwEA==",
}
_PROCESSORS = {"x86_64": "x64-baseline", "amd64": "x64-baseline", "aarch64": "arm64"}
_PROGRAM = "opencode.exe" if sys.platform == "win32" else "opencode"
_UNFINISHED = "unfinished-"
_DOWNLOAD_SECONDS = 30 * 60
_NPM_ERROR_LINES = 8


def cache_folder() -> Path:
    cache = os.environ.get("OPENCORVUS_SDK_CACHE_DIR") or platformdirs.user_cache_dir("opencorvus-sdk", False)
    return Path(cache).expanduser().absolute()


def program_path() -> Path:
    """Return where the SDK's copy of the server is, or will be once it is installed."""
    return cache_folder() / "servers" / f"opencode-{VERSION}-{_platform()}" / _PROGRAM


def is_own_copy(executable: str) -> bool:
    return os.path.realpath(executable) == os.path.realpath(program_path())


def ensure(env: Mapping[str, str], archive: Path | None = None) -> str:
    """Return the path of the SDK's copy of the server, after installing it if it is missing.

    The program gets its name in one step, and only when it is whole. So a process that is killed leaves nothing that
    another would run.

    Args:
        env: The server's environment. Its `PATH` finds npm, which runs with this program's own settings.
        archive: The platform's npm package, to use instead of a download.
    """
    program = program_path()
    if program.is_file():
        return str(program)
    if _platform() not in _CHECKSUMS:
        raise ServerStartError(
            f"The SDK has no build of OpenCode for this system ({_platform()}). Install OpenCode yourself, "
            "and put it on the path or name it in OPENCODE_BIN_PATH."
        )
    source = archive or _find_npm(env)
    try:
        program.parent.mkdir(parents=True, exist_ok=True)
        with _lock(program.parent):
            if not program.is_file():
                _install(program, source)
    except OSError as error:
        raise ServerStartError(
            f"OpenCode could not be installed in {program.parent}: {error}. "
            "Name a writable folder with 400 MB free in OPENCORVUS_SDK_CACHE_DIR."
        ) from error
    return str(program)


def _platform() -> str:
    system, machine = platform.system().lower(), platform.machine().lower()
    has_musl = system == "linux" and platform.libc_ver()[0] != "glibc"
    processor = _PROCESSORS.get(machine, machine)
    # The baseline build for musl has no checksum here, so that system gets the build that needs AVX2.
    return f"linux-{processor.removesuffix('-baseline')}-musl" if has_musl else f"{system}-{processor}"


def _package() -> str:
    return f"@opencode/cli-{_platform()}@{VERSION}"


def _offline_remedy() -> str:
    return f"run `npm pack {_package()}` on another machine, and `corvus server install --from FILE` on this one"


def _find_npm(env: Mapping[str, str]) -> str:
    if (env.get(NO_DOWNLOAD) or os.environ.get(NO_DOWNLOAD) or "0") != "0":
        raise ServerStartError(
            f"OpenCode is not installed, and {NO_DOWNLOAD} forbids the download. "
            f"Name a server's program in OPENCODE_BIN_PATH, or {_offline_remedy()}."
        )
    if not (npm := shutil.which("npm", path=env.get("PATH"))):
        raise ServerStartError(
            "OpenCode is not installed, and the SDK needs npm to download it. Install Node.js, which includes npm. "
            f"Or name a server's program in OPENCODE_BIN_PATH, or {_offline_remedy()}."
        )
    return os.path.abspath(npm)


def _lock(folder: Path) -> AbstractContextManager[object]:
    """Wait for the folder's lock. The system releases it if its holder dies."""
    import filelock

    lock = filelock.FileLock(folder / "install.lock")
    with suppress(filelock.Timeout):
        return lock.acquire(blocking=False)
    _report(f"Waiting for another process to install OpenCode {VERSION}...")
    return lock.acquire()


def _install(program: Path, source: Path | str) -> None:
    """Install from a package file, or with the npm program that a string names."""
    folder = program.parent
    for leftover in folder.glob(f"{_UNFINISHED}*"):
        shutil.rmtree(leftover, ignore_errors=True)
    _report(f"Installing OpenCode {VERSION} (about 120 MB) in {folder}. This happens once...")
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder, ignore_cleanup_errors=True) as work:
        unpacked = Path(work, _PROGRAM)
        _unpack(source if isinstance(source, Path) else _download(source, Path(work)), unpacked)
        unpacked.replace(program)


def _download(npm: str, folder: Path) -> Path:
    """Fetch the package with the user's own registry and proxy settings. `npm pack` installs and runs nothing."""
    try:
        result = subprocess.run(
            [npm, "pack", "--ignore-scripts", "--loglevel=error", _package()],
            cwd=folder,
            env=environment_with(None),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_DOWNLOAD_SECONDS,
        )
    except subprocess.TimeoutExpired:
        output = f"It did not finish in {_DOWNLOAD_SECONDS // 60} minutes."
    else:
        if result.returncode == 0 and (archive := next(folder.glob("*.tgz"), None)):
            return archive
        output = "\n".join(result.stderr.strip().splitlines()[:_NPM_ERROR_LINES])
    raise ServerStartError(
        f"npm could not download {_package()}. Check npm's registry and proxy settings, or {_offline_remedy()}."
        f"\n{output}",
        output=output,
    )


def _unpack(archive: Path, program: Path) -> None:
    import tarfile

    with archive.open("rb") as file:
        if base64.b64encode(hashlib.file_digest(file, "sha512").digest()).decode() != _CHECKSUMS[_platform()]:
            raise ServerStartError(
                f"{archive.name} was not installed, because its SHA-512 is not that of {_package()}. "
                "The file is damaged, altered, or for another system or release."
            )
        file.seek(0)
        with tarfile.open(fileobj=file, mode="r|gz") as package, program.open("wb") as target:
            source = package.extractfile(next(each for each in package if each.name == f"package/bin/{_PROGRAM}"))
            assert source is not None
            shutil.copyfileobj(source, target)
            target.flush()
            os.fsync(target.fileno())
    program.chmod(0o755)


def _report(text: str) -> None:
    if sys.stderr:  # A program without a console has none, and `print` would then write to the standard output.
        print(text, file=sys.stderr, flush=True)
