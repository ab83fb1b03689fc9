"""Generate the client from openapi.json. Nothing is written unless all of it succeeds."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from scripts.contract import CONTRACT, ROOT, ContractError
from scripts.contract.document import load

from .project import INDEX, PACKAGE, render


def contents(root: Path) -> dict[Path, str]:
    paths = [root / INDEX, *(root / PACKAGE).rglob("*")]
    kept = (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root): path.read_text(encoding="utf-8") for path in kept}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as staging:
        try:
            render(load(CONTRACT), Path(staging))
        except (ContractError, ValueError) as error:
            sys.exit(f"cannot generate from {CONTRACT.name}: {error}")
        new = contents(Path(staging))
    old = contents(ROOT)
    changed = sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))
    if check and changed:
        listed = "".join(f"\n  {path}" for path in changed[:10])
        sys.exit(f"{len(changed)} generated files disagree with {CONTRACT.name}. Run `make generate`.{listed}")
    for path in changed:
        if path in new:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_text(new[path], encoding="utf-8", newline="\n")
        else:
            (ROOT / path).unlink()
    print(f"{len(new)} generated files, {len(changed)} changed")


if __name__ == "__main__":
    main()
