#!/usr/bin/env bash
# Prints the path of a Node of version 22 or later, which the SDK's own commands need and the rest
# of the build does not. Without one on PATH, it installs conda-forge's under target/.
set -euo pipefail

folder=$(cd "$(dirname "$0")/.." && pwd)/target/node22

usable() { "$1" --eval 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; }

found() {
  local node
  for node in "$(command -v node)" "$folder/bin/node"; do
    usable "$node" && echo "$node" && return
  done
  return 1
}

# Two tests may ask at once.
if command -v flock >/dev/null; then
  exec 8<"$0"
  flock 8
fi
found && exit
if ! command -v micromamba >/dev/null; then
  echo "plinth: the tests of sdk-commands need Node 22 or later on PATH, or micromamba to install it." >&2
  exit 1
fi
echo "plinth: installing Node 22 in $folder" >&2
rm -rf "$folder"
micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge nodejs=22 </dev/null >&2
found
