import codecs
import gzip
import json
from pathlib import Path

import pytest

from scripts.contract import CONTRACT, ContractError, upstream
from scripts.contract.build import build
from scripts.contract.document import dumps, load, routes
from tests.unit.importing import documents
from tests.unit.importing.documents import EMPTY_CONTRACT, NUMBER, TEXT, imported, obj, op, schemas, tagged

PET = obj(name=TEXT, age=NUMBER)


def test_prose_and_samples_are_dropped(tmp_path):
    reply = {**obj(description={**TEXT, "description": "PROSE", "x-new": "PROSE"}), "examples": ["PROSE"]}
    operation = op(reply, summary="PROSE", description="PROSE", **{"x-codeSamples": ["PROSE"]})
    contract = imported(tmp_path, {"pet.get": operation})
    assert "PROSE" not in dumps(contract)
    assert schemas(contract)["PetResult"]["properties"] == {"description": TEXT}
    assert routes(contract)["pet.get"].operation["summary"] == "POST /pet/get"


def test_equal_inline_schemas_become_one(tmp_path):
    contract = imported(tmp_path, {"pet.get": op(PET), "pet.list": op({"type": "array", "items": PET})})
    assert list(schemas(contract)) == ["PetResult"]


def test_a_tagged_union_is_marked(tmp_path):
    contract = imported(tmp_path, {"pet.get": op({"anyOf": [tagged("cat"), tagged("dog", name=TEXT)]})})
    assert schemas(contract)["PetResult"]["discriminator"] == {
        "propertyName": "type",
        "mapping": {"cat": "#/components/schemas/PetCat", "dog": "#/components/schemas/PetDog"},
    }


def test_the_order_of_the_document_does_not_matter(tmp_path):
    one = imported(tmp_path, {"pet.get": op(PET), "pet.find": op(obj(pet=PET))})
    other = imported(tmp_path, {"pet.find": op(obj(pet=PET)), "pet.get": op(obj(age=NUMBER, name=TEXT))})
    assert dumps(one) == dumps(other)


@pytest.mark.parametrize(
    "save",
    [
        gzip.compress,
        lambda data: codecs.BOM_UTF8 + data.replace(b"\n", b"\r\n"),
        lambda data: data.decode().encode("utf-16"),  # PowerShell's `>`
    ],
)
def test_a_document_reads_the_same_however_it_was_saved(tmp_path, save):
    data = json.dumps(documents.upstream({"pet.get": op(PET)}), indent=1).encode()
    (tmp_path / "clean").write_bytes(data)
    (tmp_path / "saved").write_bytes(save(data))
    assert upstream.read(tmp_path / "saved") == upstream.read(tmp_path / "clean")


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "cannot read"), (b"<html>", "cannot read"), (b"\x1f\x8b", "cannot read"), (b"[]", "not an OpenAPI")],
)
def test_a_file_that_is_no_document_is_named(tmp_path, content, message):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(ContractError, match=message):
        build(tmp_path / "file", "1.0.0", EMPTY_CONTRACT)


def test_the_version_comes_from_the_file_name_unless_given():
    assert upstream.server_version(Path("1.1.1/opencorvus-0.0.46.json.gz"), None) == "0.0.46"
    assert upstream.server_version(Path("opencorvus-0.0.46.json"), "v0.0.50-beta") == "0.0.50"
    with pytest.raises(ContractError, match="VERSION="):
        upstream.server_version(Path("openapi.json"), None)


@pytest.mark.parametrize("name", ["threads.list", "close.all", "pet.get.withResponse"])
def test_an_operation_may_not_take_a_helpers_name(tmp_path, name):
    with pytest.raises(ContractError, match="which the client already uses"):
        imported(tmp_path, {name: op(PET)})


def test_a_body_field_that_shares_a_parameters_name_takes_a_prefix(tmp_path):
    contract = imported(tmp_path, {"pet.move": op(PET, body=obj(directory=TEXT), query=["directory"])})
    assert routes(contract)["pet.move"].operation["x-python-names"] == {"body:directory": "body_directory"}


class TestCorrections:
    def corrected(self, folder, version="1.0.0", **correction):
        corrections = [{"reason": "Strays have no name.", "at": "pet.get:reply", **correction}]
        return schemas(imported(folder, {"pet.get": op(PET)}, corrections=corrections, version=version))["PetResult"]

    def test_one_applies(self, tmp_path):
        assert self.corrected(tmp_path, optional=["name"])["required"] == ["age"]

    @pytest.mark.parametrize(
        ("version", "applies"), [("1.8.9", False), ("1.9.0", True), ("1.10.0", True), ("2.0.0", False)]
    )
    def test_one_may_name_its_versions(self, tmp_path, version, applies):
        schema = self.corrected(tmp_path, version, optional=["name"], since="1.9.0", until="1.10.0")
        assert ("name" not in schema["required"]) is applies

    @pytest.mark.parametrize(
        ("correction", "message"),
        [
            ({"optional": ["colour"]}, "there is no field colour"),
            ({"at": "pet.gone:reply", "optional": ["name"]}, "there is no operation pet.gone"),
            ({"fields": {"name": TEXT}}, "`fields` changes nothing"),
            ({"optinal": ["name"]}, "unknown edit optinal"),
            ({"optional": ["name"], "reason": ""}, "gives no reason"),
        ],
    )
    def test_one_that_should_apply_and_does_not_fails_the_import(self, tmp_path, correction, message):
        with pytest.raises(ContractError, match=message):
            self.corrected(tmp_path, **correction)


def test_the_default_directory_stays_out_of_the_lists_that_it_would_filter():
    unfilled = {
        name
        for name, route in routes(load(CONTRACT)).items()
        if any(item["name"] == "directory" for item in route.operation["parameters"])
        and "x-default-directory" not in route.operation
    }
    assert unfilled == {"mission.list", "task.global.list", "workLedger.list", "workLedger.listArchived"}
