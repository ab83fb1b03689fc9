"""Work on local files: scanning, ignore rules, git snapshots and writing changes back."""
