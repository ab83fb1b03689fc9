"""Generate the clients from the contracts. Nothing is written unless all of it succeeds."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

from scripts.contract import ROOT, ContractError
from scripts.contract.document import load
from scripts.contract.servers import SERVERS

from .project import INDEX, PACKAGES, render, render_index


def contents(root: Path) -> dict[Path, str]:
    paths = [root / INDEX, *(path for package in PACKAGES.values() for path in (root / package).rglob("*"))]
    kept = (path for path in paths if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root): path.read_text(encoding="utf-8") for path in kept}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    check = parser.parse_args().check
    with tempfile.TemporaryDirectory() as staging:
        contracts = {}
        for server in SERVERS:
            try:
                contracts[server] = load(server.contract)
                render(contracts[server], Path(staging), server)
            except (ContractError, ValueError) as error:
                sys.exit(f"cannot generate from {server.contract.name}: {error}")
        render_index(contracts, Path(staging))
        new = contents(Path(staging))
    old = contents(ROOT)
    changed = sorted(path for path in old.keys() | new.keys() if old.get(path) != new.get(path))
    if check and changed:
        listed = "".join(f"\n  {path}" for path in changed[:10])
        sys.exit(f"{len(changed)} generated files disagree with the contracts. Run `make generate`.{listed}")
    for path in changed:
        if path in new:
            (ROOT / path).parent.mkdir(parents=True, exist_ok=True)
            (ROOT / path).write_text(new[path], encoding="utf-8", newline="\n")
        else:
            (ROOT / path).unlink()
    print(f"{len(new)} generated files, {len(changed)} changed")


if __name__ == "__main__":
    main()
