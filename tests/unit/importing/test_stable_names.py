"""A new upstream document, imported over the previous contract."""

import subprocess
import sys

from scripts.contract import ROOT
from scripts.contract.document import dumps, media, routes, success
from tests.unit.importing.documents import NUMBER, TEXT, imported, obj, op, schemas, tagged

PET = obj(name=TEXT, owner=obj(email=TEXT))
BASE = {"pet.get": op(PET), "pet.twin": op(PET)}


def reply_class(contract, name):
    return media(success(routes(contract)[name].operation))[1]["$ref"].rpartition("/")[2]


def test_importing_the_previous_document_changes_nothing(tmp_path):
    previous = imported(tmp_path, BASE)
    assert dumps(imported(tmp_path, BASE, previous)) == dumps(previous)


def test_an_operation_that_would_name_a_shape_first_renames_nothing(tmp_path):
    previous, newer = imported(tmp_path, BASE), {**BASE, "session.get": op(PET)}
    assert reply_class(imported(tmp_path, newer), "pet.get") == "SessionResult"
    assert schemas(imported(tmp_path, newer, previous)) == schemas(previous)


def test_a_changed_shape_keeps_its_name(tmp_path):
    previous = imported(tmp_path, BASE)
    grown = op(obj(name=TEXT, age=NUMBER, owner=obj(email=TEXT, phone=TEXT)))
    assert schemas(imported(tmp_path, dict.fromkeys(BASE, grown), previous)).keys() == schemas(previous).keys()


def test_when_a_shared_shape_splits_the_unchanged_place_keeps_the_name(tmp_path):
    previous = imported(tmp_path, BASE)
    contract = imported(tmp_path, {**BASE, "pet.get": op(obj(name=NUMBER))}, previous)
    assert reply_class(contract, "pet.twin") == reply_class(previous, "pet.twin") != reply_class(contract, "pet.get")


def test_the_name_of_a_removed_model_is_not_given_to_a_new_one(tmp_path):
    previous = imported(tmp_path, {"pet.owner.get": op(obj(email=TEXT))})
    contract = imported(tmp_path, {"pet.owner": op(obj(count=NUMBER))}, previous)
    assert reply_class(previous, "pet.owner.get") == "PetOwnerResult"
    assert list(schemas(contract)) == ["PetOwnerResultV2"]
    assert reply_class(contract, "pet.owner") == "PetOwnerResultV2"


def test_an_argument_keeps_its_meaning_when_a_parameter_takes_its_name(tmp_path):
    previous = imported(tmp_path, {"pet.move": op(PET, body=obj(place=TEXT))})
    contract = imported(tmp_path, {"pet.move": op(PET, body=obj(place=TEXT), query=["place?"])}, previous)
    assert routes(contract)["pet.move"].operation["x-python-names"] == {"query:place": "query_place"}


PROGRAM = """
import inspect, warnings
from opencorvus_api import models
from opencorvus_api.codec import Unknown
from opencorvus_api.namespaces import Api

class Echo:
    def call(self, call):
        return call

api = Api(Echo())
assert not hasattr(api.pet, "feed") and not hasattr(models, "PetAddDog")
parameters = inspect.signature(api.pet.add).parameters
assert [name for name, item in parameters.items() if item.default is item.empty] == ["shop", "age", "name"]
assert not {"colour", "dry"} & set(parameters)
decode = api.pet.add(shop="Corner", age=3, name="Rex").operation.decode
assert decode({"type": "cat", "whiskers": 4}) == models.PetAddCat(whiskers=4)
assert isinstance(decode({"type": "dog"}), Unknown)
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    api.pet.walk()
assert [(item.category, item.filename) for item in caught] == [(DeprecationWarning, "<string>")], caught
"""


def test_the_regenerated_package_follows_the_server_and_keeps_the_names_that_remain(tmp_path):
    old_pets = {"anyOf": [tagged("cat", lives=NUMBER), tagged("dog"), tagged("fish")]}
    new_pets = {"anyOf": [tagged("cat", whiskers=NUMBER), tagged("fish")]}
    previous = imported(tmp_path, {"pet.feed": op(PET), "pet.add": op(old_pets, obj(name=TEXT, colour=TEXT), ["dry?"])})
    newer = {"pet.add": op(new_pets, obj(name=TEXT, age=NUMBER), ["shop"]), "pet.walk": op(PET, deprecated=True)}
    contract = imported(tmp_path, newer, previous)
    (tmp_path / "contract.json").write_text(dumps(contract))
    render = (
        "import sys, pathlib; from scripts.contract.document import load; from scripts.generator.project import render;"
        "root = pathlib.Path(sys.argv[1]); render(load(root / 'contract.json'), root)"
    )
    (tmp_path / "generated").mkdir()
    subprocess.run([ROOT / ".venv-generator/bin/python", "-c", render, tmp_path], cwd=ROOT, check=True)
    ran = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path / "generated", capture_output=True, text=True)
    assert ran.stderr == ""
