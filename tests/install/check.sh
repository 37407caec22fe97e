#!/usr/bin/env bash
# Away from the checkout: uses the .deb's command, and builds a consumer in both ways.
set -euo pipefail
source=$1 build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$source/tests/install" consumer

cpack --config "$build/CPackConfig.cmake" -B .
dpkg-deb --field tenpin_*.deb Depends | grep 'libfmt.*libpugixml'
dpkg-deb --extract tenpin_*.deb package
PATH=$scratch/package/usr/bin:$PATH
tenpin --version | grep -E '^tenpin [0-9]+\.[0-9]+\.[0-9]+$'
echo X,13,X,81,5/,X,18,33,X,X36 >game.txt
[[ $(tenpin score game.txt) == 142 ]]
tenpin judge --illegal -- tenpin score
grep -F '.SS judge' package/usr/share/man/man1/tenpin.1

# consume FOLDER FLAG...
consume() {
  cmake -S consumer -B "$1" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,rapidcheck,Python3,CLI11}=ON --no-warn-unused-cli
  cmake --build "$1" -j "$(nproc)"
  "$1/consumer"
  if grep -e ' -W' "$1/compile_commands.json"; then exit 1; fi
}

cmake --install "$build" --prefix installed
consume found -DCMAKE_PREFIX_PATH="$scratch/installed"

# A repository of the files as they are now, committed or not.
git init -q -b main repository
cp -r "$source/CMakeLists.txt" "$source/lib" repository
git -C repository add .
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm snapshot
consume fetched -DTENPIN_URL="file://$scratch/repository"
