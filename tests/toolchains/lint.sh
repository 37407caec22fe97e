#!/usr/bin/env bash
# Checks the judge's drivers and adapters that the project's other linters pass over. It needs the
# packages of lib/js. check.sh sees to those in Go, PHP and C#.
set -euo pipefail
cd "$(dirname "$0")/../.."
drivers=lib/tenpin/programs/drivers adapters=lib/tenpin/programs/adapters
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

PATH=$PWD/lib/js/node_modules/.bin:$PATH
eslint -c lib/js/eslint.config.mjs --global require,process,console,__filename $drivers/*.cjs
# An adapter has helpers for its user to call.
eslint -c lib/js/eslint.config.mjs --global require,process --rule no-unused-vars:off $adapters/*.cjs
prettier --config lib/js/package.json --log-level warn --check $drivers/*.cjs
clang-format --dry-run --Werror $drivers/driver.cc
for compiler in g++ clang++; do $compiler -std=c++17 -fsyntax-only -Wall -Wextra -Werror $drivers/driver.cc; done
javac -Xlint:all -Werror -d "$out" $drivers/Driver.java
cp $drivers/driver.rs "$out"
echo '&[]' >"$out/plays.rs"
rustc --edition 2021 --crate-type lib --emit metadata -D warnings -A dead-code --out-dir "$out" "$out/driver.rs"
for file in $drivers/driver.rb $adapters/adapter.rb; do
  diff <(ruby -wc "$file" 2>&1) - <<<"Syntax OK"
done
