#!/usr/bin/env bash
# Commit a regeneration to its own branch, and open or update its pull request. Needs git and gh.
# The pull request is a draft if the report lists a failed step.
# Usage: open-pull-request.sh REPORT
set -euo pipefail
report=${1:?name the report that make regenerate wrote}
paths=(openapi*.json generated docs/operations.md)

if [ -z "$(git status --porcelain -- "${paths[@]}")" ]; then
  echo "The client is up to date."
  exit 0
fi

# The report starts with a line such as "# OpenCode 2.1.2 to 2.2.5".
read -r _ server _ _ version <"$report"
title="Regenerate for $server $version"
branch=regenerate-$(echo "$server" | tr '[:upper:]' '[:lower:]')

git switch -C "$branch"
git add -- "${paths[@]}"
git commit -q -m "$title" -- "${paths[@]}"
git push --force origin "$branch"

body=$(head -c 60000 "$report") # GitHub's limit is 65,536 characters
draft=
if grep -q '^## Failed: ' "$report"; then
  draft=yes
  title="$title (checks fail)"
fi
if [ -n "$(gh pr list --head "$branch" --json number --jq '.[].number')" ]; then
  gh pr edit "$branch" --title "$title" --body "$body"
  gh pr ready "$branch" ${draft:+--undo}
else
  gh pr create --head "$branch" --title "$title" --body "$body" ${draft:+--draft}
fi
