# shellcheck shell=bash
# Leaves the checkout for a scratch folder, and puts there a repository of the files as they are now.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git init -q -b main repository
tar -C "$root" -c --exclude=node_modules .gitignore CMakeLists.txt docs lib | tar -x -C repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
