import pytest

from opencorvus.search import CodeIndex
from tests.support.search import FILES, Embed, fill


@pytest.fixture(autouse=True)
def state(monkeypatch, tmp_path):
    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    return tmp_path / "state"


@pytest.fixture
def root(tmp_path):
    return fill(tmp_path / "shop", FILES)


@pytest.fixture
def embed():
    return Embed()


@pytest.fixture
def index(root, embed):
    return CodeIndex(root, embed=embed)
