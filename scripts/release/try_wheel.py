"""Installs a wheel in a new environment for each extra, outside the checkout, and uses that extra there."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import venv
from pathlib import Path

TRIALS = {
    "": (
        "from opencorvus import OpenCorvus, tool; OpenCorvus().threads; OpenCorvus().opencode.server.info; "
        "assert tool(len, schema={'type': 'object'})"
    ),
    "anthropic": "import anthropic; from opencorvus import run_tools; anthropic.Anthropic(api_key='unused').messages",
    "cli": "import sys; from opencorvus.cli import main; sys.argv[1:] = ['api', 'session']; main()",
    "otel": "from opentelemetry import trace; import opencorvus.runs._tracing; trace.get_tracer_provider()",
    "search": (
        "from opencorvus.search import CodeIndex; import os; os.mkdir('p'); "
        "open('p/a.py', 'w').write('def f(): pass'); "
        "index = CodeIndex('p', state_dir='s', embed=lambda texts: [[1.0, len(text)] for text in texts]); "
        "index.update(); assert index.functions('f')[0].name == 'f'"
    ),
}


def main(wheel: Path) -> None:
    for extra, program in TRIALS.items():
        with tempfile.TemporaryDirectory() as folder:
            venv.create(prefix := Path(folder, "venv"))
            python = prefix / ("Scripts" if sys.platform == "win32" else "bin") / "python"
            wanted = f"{wheel}[{extra}]" if extra else str(wheel)
            install = [sys.executable, "-m", "pip", "--python", str(python), "install", "-q", "--no-compile", wanted]
            subprocess.run(install, check=True)
            subprocess.run([python, "-c", program], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        print(f"ok: {extra or 'no extra'}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
