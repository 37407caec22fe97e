#!/usr/bin/env bash
# The example fuzzer must pass a right scorer, and catch one that takes zero-then-ten for a strike.
set -euo pipefail
source=$1 library=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fuzz() {
  clang++ -std=c++20 -fsanitize=fuzzer,address -I"$source/lib" scorer.cpp "$library" -o fuzzer || exit
  mkdir -p found
  ./fuzzer -seed=1 -runs=20000 -print_funcs=0 found "$source/corpus/fuzz/balls" 2>log
}

cp "$source/tests/examples/fuzz_my_scorer.cpp" scorer.cpp
fuzz
sed -i 's/strike = balls\[i\] == 10/& || balls[i + 1] == 10/' scorer.cpp
if fuzz; then exit 1; fi
grep -E '^[0-9 ]+is [0-9]+, not [0-9]+$' log
