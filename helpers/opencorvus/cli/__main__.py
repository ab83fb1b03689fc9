"""`python -m opencorvus.cli` is `corvus`."""

from . import main

main()
