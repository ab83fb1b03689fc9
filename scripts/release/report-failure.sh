#!/usr/bin/env bash
# Open an issue about a server's latest release, or add to the one that is open. Needs gh.
# Usage: report-failure.sh SERVER RUN_URL [LOG...]
set -euo pipefail
title="The latest release of ${1:?name the server} fails"
body="The weekly check failed: ${2:?give the address of the run}"

for log in "${@:3}"; do
  if [ -s "$log" ]; then # GitHub's limit is 65,536 characters
    body+=$'\n\n'"### $(basename "$log")"$'\n\n'"$(tail -c 12000 "$log" | sed 's/^/    /')"
  fi
done

number=$(gh issue list --search "in:title \"$title\"" --json number --jq '.[0].number // empty')
if [ -n "$number" ]; then
  gh issue comment "$number" --body "$body"
else
  gh issue create --title "$title" --body "$body"
fi
