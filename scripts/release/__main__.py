"""The make targets `report`, `pin`, `check-pinned` and `regenerate`."""

from __future__ import annotations

import argparse
import signal
import sys
from pathlib import Path

from scripts.contract import CONTRACT, RELEASED, ROOT, ContractError
from scripts.contract.document import load

from . import public_api
from .regenerate import regenerate
from .report import compare, markdown


def pin(*, check: bool) -> None:
    """Record today's contract and public API as released."""
    current = public_api.take()
    if faults := public_api.breaks(public_api.load(), current):
        raise ContractError("released programs would break:\n  " + "\n  ".join(faults))
    pins = {RELEASED: CONTRACT.read_text(encoding="utf-8"), public_api.SNAPSHOT: public_api.dumps(current)}
    for path, text in pins.items():
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif path.read_text(encoding="utf-8") != text:
            raise ContractError(f"{path.relative_to(ROOT)} lacks today's names: run `make pin`")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("pin")
    commands.add_parser("check-pinned")
    commands.add_parser("report").add_argument("old", type=Path, nargs="?", default=RELEASED)
    job = commands.add_parser("regenerate")
    job.add_argument("source", type=Path)
    job.add_argument("--version")
    job.add_argument("--report", type=Path)
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled job restores the tree too
    try:
        if args.command == "report":
            print(markdown(compare(load(args.old), load(CONTRACT))), end="")
        elif args.command == "regenerate":
            report, failed = regenerate(args.source, args.version)
            print(report, end="")
            if args.report:
                args.report.write_text(report, encoding="utf-8")
            if failed:
                raise ContractError(f"{' and '.join(failed)} failed. The new files are kept, and the report says why")
        else:
            pin(check=args.command == "check-pinned")
    except (ContractError, OSError) as error:
        sys.exit(f"make {args.command}: {error}")


if __name__ == "__main__":
    main()
