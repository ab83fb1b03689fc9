"""A new upstream document, imported over a released contract."""

import subprocess
import sys

from scripts.contract import ROOT
from scripts.contract.document import dumps, media, routes, success
from tests.unit.importing.documents import NUMBER, TEXT, imported, obj, op, schemas, tagged

PET = obj(name=TEXT, owner=obj(email=TEXT))
BASE = {"pet.get": op(PET), "pet.twin": op(PET)}


def reply_class(contract, name):
    return media(success(routes(contract)[name].operation))[1]["$ref"].rpartition("/")[2]


def test_importing_the_released_document_changes_nothing(tmp_path):
    released = imported(tmp_path, BASE)
    assert dumps(imported(tmp_path, BASE, released)) == dumps(released)


def test_an_operation_that_would_name_a_shape_first_renames_nothing(tmp_path):
    released, newer = imported(tmp_path, BASE), {**BASE, "session.get": op(PET)}
    assert reply_class(imported(tmp_path, newer), "pet.get") == "SessionResult"
    assert schemas(imported(tmp_path, newer, released)) == schemas(released)


def test_a_changed_shape_keeps_its_name(tmp_path):
    released = imported(tmp_path, BASE)
    grown = op(obj(name=TEXT, age=NUMBER, owner=obj(email=TEXT, phone=TEXT)))
    assert schemas(imported(tmp_path, dict.fromkeys(BASE, grown), released)).keys() == schemas(released).keys()


def test_when_a_shared_shape_splits_the_unchanged_place_keeps_the_name(tmp_path):
    released = imported(tmp_path, BASE)
    contract = imported(tmp_path, {**BASE, "pet.get": op(obj(name=NUMBER))}, released)
    assert reply_class(contract, "pet.twin") == reply_class(released, "pet.twin") != reply_class(contract, "pet.get")


def test_a_name_is_never_given_to_something_else(tmp_path):
    released = imported(tmp_path, {"pet.owner.get": op(obj(email=TEXT))})
    contract = imported(tmp_path, {"pet.owner": op(obj(count=NUMBER))}, released)
    assert reply_class(released, "pet.owner.get") == reply_class(contract, "pet.owner.get") == "PetOwnerResult"
    assert reply_class(contract, "pet.owner") == "PetOwnerResultV2"


def test_an_argument_keeps_its_meaning_when_a_parameter_takes_its_name(tmp_path):
    released = imported(tmp_path, {"pet.move": op(PET, body=obj(place=TEXT))})
    contract = imported(tmp_path, {"pet.move": op(PET, body=obj(place=TEXT), query=["place?"])}, released)
    assert routes(contract)["pet.move"].operation["x-python-names"] == {"query:place": "query_place"}


OLD_PROGRAM = """
import warnings
from opencorvus_api import models
from opencorvus_api.codec import encode
from opencorvus_api.namespaces import Api

class Echo:
    def call(self, call):
        return call

api = Api(Echo())
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    assert api.pet.feed().operation.path == "/pet/feed"
    call = api.pet.add(name="Rex", colour="red", dry="yes")
assert (encode(call.json), call.query["dry"]) == ({"name": "Rex", "colour": "red"}, "yes")
assert [(item.category, item.filename) for item in caught] == [(DeprecationWarning, "<string>")] * 3, caught
assert isinstance(call.operation.decode({"type": "dog"}), models.PetAddDog)
assert models.PetAddCat(lives=9).to_dict() == {"type": "cat", "lives": 9}
assert models.PetAddCat.from_dict({"type": "cat", "whiskers": 4}).lives is None
"""


def test_a_program_keeps_working_on_the_regenerated_package(tmp_path):
    old_pets = {"anyOf": [tagged("cat", lives=NUMBER), tagged("dog"), tagged("fish")]}
    new_pets = {"anyOf": [tagged("cat", whiskers=NUMBER), tagged("fish")]}
    released = imported(tmp_path, {"pet.feed": op(PET), "pet.add": op(old_pets, obj(name=TEXT, colour=TEXT), ["dry?"])})
    contract = imported(tmp_path, {"pet.add": op(new_pets, obj(name=TEXT, age=NUMBER), ["shop"])}, released)
    (tmp_path / "contract.json").write_text(dumps(contract))
    render = (
        "import sys, pathlib; from scripts.contract.document import load; from scripts.generator.project import render;"
        "root = pathlib.Path(sys.argv[1]); render(load(root / 'contract.json'), root)"
    )
    (tmp_path / "generated").mkdir()
    subprocess.run([ROOT / ".venv-generator/bin/python", "-c", render, tmp_path], cwd=ROOT, check=True)
    ran = subprocess.run(
        [sys.executable, "-c", OLD_PROGRAM], cwd=tmp_path / "generated", capture_output=True, text=True
    )
    assert ran.stderr == ""
