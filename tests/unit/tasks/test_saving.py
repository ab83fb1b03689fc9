"""Downloads from a server that sends the wrong thing, into folders that hold things already."""

import asyncio
import hashlib
import io
import zipfile

import httpx
import pytest

from opencorvus import AsyncOpenCorvus, NetworkError, NotFoundError, OpenCorvus, ProtocolViolationError
from opencorvus._core import retry
from opencorvus._core.io import drive
from opencorvus.tasks import Artifact
from opencorvus.tasks._downloads import save_archive, save_artifacts

DATA = b"the whole file"


def artifact(path, data=DATA):
    return Artifact(path, "text/plain", len(data), hashlib.sha256(data).hexdigest(), "", {})


def breaking_off():
    yield DATA[:5]
    raise httpx.ReadError("cut")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.fixture
def core(monkeypatch):
    """Makes a client whose requests get these bodies or responses, in turn."""
    monkeypatch.setattr(retry, "delay", lambda *args: 0)

    def make(*replies):
        left = [each if isinstance(each, httpx.Response) else httpx.Response(200, content=each) for each in replies]
        return OpenCorvus("http://localhost", transport=httpx.MockTransport(lambda request: left.pop(0)))._runtime

    return make


def save(core, folder, *artifacts, overwrite=False):
    return drive(save_artifacts(core, "tsk_1", folder, artifacts, overwrite=overwrite))


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["../a", "a/../../b", "..\\a", "C:a", "", ".", "a\0", ".git/config", "a/.GIT/x", None])
def test_no_name_leads_out_of_the_folder(core, folder, tmp_path, name):
    name = str(tmp_path / "absolute") if name is None else name
    with pytest.raises(ProtocolViolationError, match="the server gave a file name"):
        save(core(DATA, DATA), folder, artifact("good"), artifact(name))
    assert files(tmp_path) == {}


def test_no_link_leads_out_of_the_folder(core, folder, tmp_path):
    (tmp_path / "mine").write_bytes(b"mine")
    (folder / "up").symlink_to(tmp_path)
    (folder / "a").symlink_to(tmp_path / "mine")
    with pytest.raises(PermissionError, match="through a link"):
        save(core(DATA), folder, artifact("up/mine"), overwrite=True)
    save(core(DATA), folder, artifact("a"), overwrite=True)
    assert ((folder / "a").read_bytes(), (tmp_path / "mine").read_bytes()) == (DATA, b"mine")


@pytest.mark.parametrize(
    ("replies", "error", "text"),
    [
        (lambda: [DATA.upper()], ProtocolViolationError, "SHA-256"),
        (lambda: [DATA + b"!"], ProtocolViolationError, "more than 14 bytes"),
        (lambda: [DATA[:5], b""], ProtocolViolationError, "ended after 5 of its 14 bytes"),
        (lambda: [breaking_off() for _ in range(3)], NetworkError, "broke off"),
        (lambda: [DATA[:5], httpx.Response(404, text="gone")], NotFoundError, "gone"),
    ],
)
def test_a_failed_download_leaves_the_old_file(core, folder, replies, error, text):
    (folder / "a").write_bytes(b"old")
    with pytest.raises(error, match=text):
        save(core(*replies()), folder, artifact("a"), overwrite=True)
    assert files(folder) == {"a": b"old"}


def test_a_broken_chunk_is_fetched_again(core, folder):
    save(core(DATA[:3], breaking_off(), httpx.Response(503), DATA[3:]), folder, artifact("x/a"))
    assert files(folder) == {"x/a": DATA}


def test_another_file_is_replaced_only_on_request(core, folder):
    (folder / "same").write_bytes(DATA)
    (folder / "other").write_bytes(b"mine")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        save(core(DATA), folder, artifact("new"), artifact("other"))
    assert save(core(), folder, artifact("same")) == [folder.resolve() / "same"]
    assert files(folder) == {"same": DATA, "other": b"mine"}


def test_two_versions_of_a_file_need_a_choice(core, folder):
    with pytest.raises(ValueError, match="two versions of 'a': choose one with only="):
        save(core(), folder, artifact("a"), artifact("a", b"later"))


def test_a_damaged_archive_is_not_kept(core, folder):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("project/a", DATA)
    whole = buffer.getvalue()
    for damaged in (whole[:-30], whole.replace(DATA, DATA.upper()), b"<html>"):
        with pytest.raises(ProtocolViolationError, match="damaged"):
            drive(save_archive(core(damaged), "tsk_1", folder, overwrite=False))
        assert files(folder) == {}
    assert drive(save_archive(core(whole), "tsk_1", folder, overwrite=False)).read_bytes() == whole


def test_a_cancelled_download_leaves_nothing(folder):
    async def main():
        begun = asyncio.Event()

        async def body():
            yield DATA[:5]
            begun.set()
            await asyncio.Event().wait()

        transport = httpx.MockTransport(lambda request: httpx.Response(200, content=body()))
        async with AsyncOpenCorvus("http://localhost", transport=transport) as client:
            saving = asyncio.create_task(
                save_artifacts(client._runtime, "tsk_1", folder, [artifact("a")], overwrite=True)
            )
            await begun.wait()
            assert not (folder / "a").exists()
            saving.cancel()
            with pytest.raises(asyncio.CancelledError):
                await saving

    asyncio.run(main())
    assert files(folder) == {}
