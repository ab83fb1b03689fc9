"""Import an upstream OpenAPI document as openapi.json or openapi.opencode.json."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from . import ContractError
from .build import build
from .document import dumps, load, routes
from .source import document_of
from .upstream import server_of


def main() -> None:
    parser = argparse.ArgumentParser(prog="make spec", description=__doc__)
    parser.add_argument("source", type=Path, help="the upstream document, a checkout, or the server's program")
    parser.add_argument("--version", help="the server's version; by default the one in the file's name")
    args = parser.parse_args()
    try:
        with document_of(args.source, args.version) as (source, version):
            server = server_of(source)
            contract = build(source, version, load(server.contract), server=server)
    except ContractError as error:
        sys.exit(f"make spec: {error}")
    server.contract.write_text(dumps(contract), encoding="utf-8", newline="\n")
    schemas = contract["components"]["schemas"]
    print(
        f"{server.contract.name}: {server.title} {version}, {len(routes(contract))} operations, {len(schemas)} schemas"
    )
    for line in contract.get("x-outdated", ()):
        print(f"  no longer applies: {line}")


if __name__ == "__main__":
    main()
