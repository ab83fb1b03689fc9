"""Long checks of runs on a real server of their own, which `make test` has no time for."""
