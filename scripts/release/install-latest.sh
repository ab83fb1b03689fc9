#!/usr/bin/env bash
# Install the latest release of a server for Linux on x64, verify its checksum, and print the program's path.
# Usage: install-latest.sh opencorvus|opencode1|opencode2 FOLDER
set -euo pipefail
kind=${1:?name the server}
mkdir -p "${2:?name a folder}"
cd "$2"

case $kind in
opencorvus)
  releases=${OPENCORVUS_RELEASES:-https://github.com/yangheng95/opencorvus/releases/latest/download}
  archive=opencorvus-linux-x64.tar.gz
  curl --fail --silent --show-error --location --retry 3 --remote-name-all "$releases/$archive" "$releases/SHA256SUMS"
  # This also fails if the list has no line for the archive.
  grep -E "[ */]${archive//./\\.}\$" SHA256SUMS | awk -v name="$archive" '{ print $1 "  " name }' | sha256sum --check >&2
  mkdir -p unpacked
  tar -xzf "$archive" -C unpacked
  program=$(find "$PWD/unpacked" -maxdepth 3 -type f -name opencorvus -perm -u+x -print -quit)
  ;;
opencode1 | opencode2)
  package=$([ "$kind" = opencode1 ] && echo opencode-ai || echo @opencode/cli)
  # npm checks each package against the checksum that the registry gives for it.
  npm install --loglevel=error --no-audit --no-fund --no-package-lock --prefix . "$package@latest" >&2
  program=$PWD/node_modules/.bin/opencode
  ;;
esac

echo "${program:?the download holds no program named $kind}"
