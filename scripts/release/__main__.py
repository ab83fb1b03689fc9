"""The make targets `report`, `check-api` and `regenerate`."""

from __future__ import annotations

import argparse
import signal
import sys
from pathlib import Path

from scripts.contract import CONTRACT, ROOT, ContractError
from scripts.contract.document import load

from .check_api import check_api
from .regenerate import regenerate
from .released import RELEASED_COMMIT, released_files
from .report import compare, markdown


def print_report(old: Path | None) -> None:
    """Print how `openapi.json` differs from the contract at `old`, or by default from the released contract."""
    if old is None:
        with released_files(ROOT, RELEASED_COMMIT, CONTRACT.name) as folder:
            print_report(folder / CONTRACT.name)
    else:
        print(markdown(compare(load(old), load(CONTRACT))), end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("check-api")
    commands.add_parser("report").add_argument("old", type=Path, nargs="?")
    job = commands.add_parser("regenerate")
    job.add_argument("source", type=Path)
    job.add_argument("--version")
    job.add_argument("--report", type=Path)
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a cancelled job also restores the files
    try:
        if args.command == "report":
            print_report(args.old)
        elif args.command == "regenerate":
            report, failed = regenerate(args.source, args.version)
            print(report, end="")
            if args.report:
                args.report.write_text(report, encoding="utf-8")
            if failed:
                raise ContractError(f"{' and '.join(failed)} failed. The new files are kept, and the report says why")
        else:
            check_api(ROOT, RELEASED_COMMIT)
    except (ContractError, OSError) as error:
        sys.exit(f"make {args.command}: {error}")


if __name__ == "__main__":
    main()
