"""The make targets `report`, `check-api` and `regenerate`."""

from __future__ import annotations

import argparse
import signal
import sys
from pathlib import Path

from scripts.contract import ROOT, ContractError
from scripts.contract.document import load
from scripts.contract.servers import SERVERS
from scripts.contract.upstream import server_of

from .check_api import check_api
from .regenerate import regenerate
from .released import RELEASED_COMMIT, released_files
from .report import compare, markdown


def print_report(old: Path | None) -> None:
    """Print how a contract differs from the one at `old`, or by default how each differs from its released one."""
    if old is None:
        with released_files(ROOT, RELEASED_COMMIT, "openapi*.json") as folder:
            for server in SERVERS:
                if (released := folder / server.contract.name).exists():
                    print_report(released)
    else:
        print(markdown(compare(load(old), load(server_of(old).contract))), end="")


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
