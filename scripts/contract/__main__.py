"""Import an upstream OpenAPI document as openapi.json."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from . import CONTRACT, ContractError
from .build import build
from .document import dumps, load, routes
from .source import document_of


def main() -> None:
    parser = argparse.ArgumentParser(prog="make spec", description=__doc__)
    parser.add_argument("source", type=Path, help="the upstream document, a checkout, or the server's program")
    parser.add_argument("--version", help="the server's version; by default the one in the file's name")
    args = parser.parse_args()
    try:
        with document_of(args.source, args.version) as (source, version):
            contract = build(source, version, load(CONTRACT))
    except ContractError as error:
        sys.exit(f"make spec: {error}")
    CONTRACT.write_text(dumps(contract), encoding="utf-8", newline="\n")
    schemas = contract["components"]["schemas"]
    print(f"{CONTRACT.name}: OpenCorvus {version}, {len(routes(contract))} operations, {len(schemas)} schemas")
    for line in contract.get("x-outdated", ()):
        print(f"  no longer applies: {line}")


if __name__ == "__main__":
    main()
