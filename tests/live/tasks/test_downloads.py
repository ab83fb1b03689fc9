"""Artifacts and the archive, as the server sends them."""

import asyncio
import hashlib
import json
import random
import tracemalloc
import zipfile

import pytest

from opencorvus import InternalServerError, approve_all
from tests.support.tasks import complete, deliver, snapshot

PATIENCE = 250


def delivered(model, client, types):
    model.script(snapshot(types))
    model.respond(deliver)
    task = client.tasks.start("Deliver the files", on_approval=approve_all)
    assert task.wait(timeout=PATIENCE).status == "completed"
    return task


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_artifacts_are_listed_and_saved(tape, tmp_path):
    files = {
        "docs/résumé 1.md": "Ünï\r\n".encode(),
        "data.json": b'{"a":  1}',
        "dot.png": b"\x89PNG\0\xff",
        "e.txt": b"",
    }
    types = dict(zip(files, ("text/markdown", "application/json", "image/png", "text/plain"), strict=True))
    project = tape.project(files)
    with tape.client(project) as client:
        task = delivered(tape.model, client, types)
        assert {each.path: (each.media_type, each.size, each.sha256) for each in task.artifacts()} == {
            path: (types[path], len(data), hashlib.sha256(data).hexdigest()) for path, data in files.items()
        }
        saved = task.download_artifacts(tmp_path / "out")
    assert contents(tmp_path / "out") == files
    assert sorted(saved) == sorted(tmp_path.resolve() / "out" / path for path in files)

    async def main():
        async with tape.async_client(project) as client:
            again = await client.tasks.get(task.id)
            pictures = [each for each in await again.artifacts() if each.media_type == "image/png"]
            await again.download_artifacts(tmp_path / "async", only=pictures)

    asyncio.run(main())
    assert contents(tmp_path / "async") == {"dot.png": files["dot.png"]}


def test_large_files_and_the_archive_take_little_memory(corvus, tmp_path):
    files = {"long.txt": "a€𝄞".encode() * 40_001, "big.bin": random.Random(1).randbytes(24 * 2**20)}
    with corvus.client(corvus.project(files)) as client:
        task = delivered(corvus.model, client, {"long.txt": "text/plain", "big.bin": "application/octet-stream"})
        tracemalloc.start()
        try:
            task.download_artifacts(tmp_path / "out")
            path = task.download_archive(tmp_path)
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        with pytest.raises(FileExistsError, match="overwrite=True"):
            task.download_archive(tmp_path)
    assert peak < 8 * 2**20
    assert contents(tmp_path / "out") == files
    assert path.name == f"{task.id}.zip"
    with zipfile.ZipFile(path) as archive:
        assert archive.read("project/big.bin") == files["big.bin"]
        assert "opencorvus-task-execution-flow/manifest.json" in archive.namelist()


def test_text_as_windows_saves_it(corvus, tmp_path):
    files = {"bom.csv": b"\xef\xbb\xbfa;b\r\n", "latin.txt": "café\r\n".encode("cp1252")}
    project = corvus.project(files)
    with corvus.client(project) as client:
        task = delivered(corvus.model, client, {"bom.csv": "text/csv", "latin.txt": "text/plain"})
        task.download_artifacts(tmp_path / "out")
        assert contents(tmp_path / "out") == files

        (project / "latin.txt").write_text("changed since")
        with pytest.raises(InternalServerError, match=r"cannot send 'latin\.txt'"):
            task.download_artifacts(tmp_path / "later")
        assert list(contents(tmp_path / "later")) == ["bom.csv"]


def test_a_deliverable_that_is_a_record_is_saved_as_json(corvus, tmp_path):
    with corvus.client() as client:

        def stored():
            return client.task.board(client.tasks.list()[0].id).to_dict()["artifacts"][0]

        @corvus.model.respond
        def name_the_record(request):
            assert not request.tool_results
            locator = {name: value for name, value in stored()["locator"].items() if name != "expected_sha256"}
            return complete(deliverable_artifact_locators=[locator])

        task = client.tasks.start("Deliver a record")
        assert task.wait(timeout=PATIENCE).status == "completed"
        (path,) = task.download_artifacts(tmp_path)
        assert (path.name, json.loads(path.read_bytes())) == (f"{stored()['id']}.json", stored()["payload"])
