"""The default model, which is downloaded if this machine lacks it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from huggingface_hub import try_to_load_from_cache

from opencorvus.search import CodeIndex
from tests.support.search import FILES, fill

# No word of a question is in its answer.
QUESTIONS = {"verify login credentials": "check_password", "calendar day from a string": "parse_date"}


def test_the_model_finds_by_meaning_also_offline_and_from_a_folder(tmp_path):
    root = fill(tmp_path / "shop", FILES)
    index = CodeIndex(root, state_dir=tmp_path / "state", threads=1)
    assert {question: index.functions(question)[0].name for question in QUESTIONS} == QUESTIONS

    def offline(*words, **env):
        env = os.environ | {"HF_HUB_OFFLINE": "1", "OPENCORVUS_SDK_STATE_DIR": str(tmp_path / "state")} | env
        command = [sys.executable, "-m", "opencorvus.cli", "search", "verify login credentials", "--functions", *words]
        return subprocess.run(command, cwd=root, env=env, capture_output=True, text=True)

    assert offline().stdout.startswith("app/auth.py:9-11 Accounts.check_password\n")

    missing = offline(HF_HUB_CACHE=str(tmp_path / "nothing"))
    assert missing.returncode == 1
    assert "`hf download Xenova/all-MiniLM-L6-v2 --local-dir FOLDER`" in missing.stderr

    shutil.copytree(
        Path(try_to_load_from_cache("Xenova/all-MiniLM-L6-v2", "tokenizer.json")).parent, tmp_path / "model"
    )
    found = offline("--model", "../model", "--json", HF_HUB_CACHE=str(tmp_path / "nothing"))
    assert json.loads(found.stdout)[0]["name"] == "check_password"
