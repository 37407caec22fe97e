#!/usr/bin/env bash
# Builds the harnesses into $OUT, with CXX, CXXFLAGS and LIB_FUZZING_ENGINE from the environment.
set -euo pipefail
build=${WORK:-build}/engine
# The fuzzers run on a machine without our shared libraries, so fmt is compiled in and the rest go along.
CXXFLAGS="${CXXFLAGS:-} -DFMT_HEADER_ONLY" cmake -B "$build" -DCMAKE_BUILD_TYPE=None \
  -DTENPIN_FUZZERS=ON -DCMAKE_EXE_LINKER_FLAGS=-Wl,--as-needed -DCMAKE_BUILD_RPATH="\$ORIGIN/lib"
cmake --build "$build" --target fuzzers -j "$(nproc)"
mkdir -p "$OUT/lib"
ldd "$build/fuzz/fuzz_file" | awk '/lib(expat|utf8proc|yaml|zip)/ { print $3 }' | xargs cp -t "$OUT/lib"
for source in fuzz/*.cpp; do
  name=$(basename "$source" .cpp)
  cp "$build/fuzz/fuzz_$name" "$OUT/"
  cp fuzz/tenpin.dict "$OUT/fuzz_$name.dict"
  zip -qj "$OUT/fuzz_${name}_seed_corpus.zip" "corpus/fuzz/$name"/*
done
