"""A document that is newer than the corrections, and the things that `FROM=` may name."""

import json
import sys
from pathlib import Path

import pytest

from scripts.contract import ContractError
from scripts.contract.build import build
from scripts.contract.document import routes
from scripts.contract.source import document_of
from scripts.release.report import compare, markdown
from tests.unit.importing.documents import EMPTY_CONTRACT, NUMBER, TEXT, obj, op, schemas, upstream

PET = obj(name=TEXT, age=NUMBER)


def imported(folder, operations, *corrections, version="1.1.0", previous=EMPTY_CONTRACT):
    (folder / "upstream.json").write_text(json.dumps(upstream(operations)))
    corrected = {"checked": "1.0.0", "corrections": [{"reason": "Because.", **each} for each in corrections]}
    return build(folder / "upstream.json", version, previous, corrected)


def misfits(contract):
    return [line for line in contract["x-outdated"] if not line.startswith(("names.yaml", "summaries.yaml"))]


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ({"at": ["pet.gone:reply", "pet.get:reply"], "optional": ["name"]}, "there is no operation pet.gone"),
        ({"at": "pet.get:reply", "optional": ["colour", "name"]}, "there is no field colour in pet.get:reply"),
        ({"at": "pet.get:reply", "fields": {"age": NUMBER}, "optional": ["name"]}, "`fields` changes nothing"),
        ({"at": "pet.get:reply", "new_fields": {"age": TEXT}, "optional": ["name"]}, "already is a field age"),
        ({"at": "pet.get:reply", "same_as": "Gone", "optional": ["name"]}, "there is no schema at Gone"),
    ],
)
def test_the_rest_of_an_outdated_correction_applies_but_only_to_a_newer_version(tmp_path, correction, message):
    contract = imported(tmp_path, {"pet.get": op(PET)}, correction)
    assert schemas(contract)["PetResult"] == obj(["name"], name=TEXT, age=NUMBER)
    [line] = misfits(contract)
    assert message in line and "Because." in line
    with pytest.raises(ContractError, match=message):
        imported(tmp_path, {"pet.get": op(PET)}, correction, version="1.0.0")


def test_a_missing_exception_does_not_take_the_directory_from_all_operations(tmp_path):
    correction = {"operations": "*", "except": ["pet.gone", "pet.list"], "set": {"x-default-directory": True}}
    contract = imported(tmp_path, {"pet.get": op(PET), "pet.list": op(PET)}, correction)
    assert [name for name, route in routes(contract).items() if "x-default-directory" in route.operation] == ["pet.get"]


def test_a_misspelt_edit_fails_for_any_version(tmp_path):
    with pytest.raises(ContractError, match="unknown edit optinal"):
        imported(tmp_path, {"pet.get": op(PET)}, {"at": "pet.get:reply", "optinal": ["name"]})


def test_what_cannot_be_generated_is_left_out(tmp_path):
    operations = {"threads.list": op(PET), "pet.list": op(obj(rows=TEXT, both={"allOf": [PET, PET]}))}
    paging = {"operations": "pet.list", "set": {"x-paging": {"items": "rows", "cursor": {"after": "body:next"}}}}
    contract = imported(tmp_path, operations, paging)
    assert list(routes(contract)) == ["pet.list"]
    assert "x-paging" not in routes(contract)["pet.list"].operation
    assert schemas(contract)["PetListResult"]["properties"]["both"] == {}
    for line, word in zip(misfits(contract), ["threads.list", "paging of pet.list", "allOf"], strict=True):
        assert word in line


def test_the_report_lists_corrections_and_names_before_the_changes(tmp_path):
    correction = {"operations": "lsp.status", "set": {"x-blocking": True}}
    old = imported(tmp_path, {"lsp.status": op(PET), "session.get": op(PET)}, correction, version="1.0.0")
    new = imported(tmp_path, {"session.get": op(PET)}, correction, previous=old)
    listed, _, _ = markdown(compare(old, new)).partition("## Operations")
    assert "- corrections.yaml: there is no operation lsp.status (its reason: Because.)" in listed
    assert "- summaries.yaml: this server has no operation lsp.status" in listed
    assert "- names.yaml: `VisibleMessage: Message` names no model" in listed
    assert "operation session.get" not in listed
    assert "x-outdated" not in old


def program(folder, text):
    path = folder / "my server"
    path.write_text(f"#!{sys.executable}\nimport os, sys\n{text}\n")
    path.chmod(0o755)
    return path


def test_a_program_gives_its_document_and_version_in_a_home_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCORVUS_HOME", str(tmp_path))
    server = program(tmp_path, "print({'--version': '0.1.56', 'generate': os.environ['OPENCORVUS_HOME']}[sys.argv[1]])")
    with document_of(server, None) as (document, version):
        home = Path(document.read_text().strip())
    assert (version, home.exists()) == ("0.1.56", False)


@pytest.mark.parametrize(
    ("text", "message"), [("print('local')", "'local' holds no .* VERSION="), ("sys.exit('no disk')", "1: no disk")]
)
def test_a_program_that_fails_or_has_no_version_is_named(tmp_path, text, message):
    with pytest.raises(ContractError, match=message), document_of(program(tmp_path, text), None):
        pass


def test_a_document_is_never_run(tmp_path):
    path = program(tmp_path, "sys.exit(1)").rename(tmp_path / "opencorvus-0.0.52.json")
    with document_of(path, None) as found:
        assert found == (path, "0.0.52")
