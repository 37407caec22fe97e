#!/usr/bin/env bash
# Builds build/wasm/tenpin.wasm and page.wasm. The first run fetches Emscripten from conda-forge, and
# the sources of the C libraries from the system's own package archive.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../../..
mkdir -p "$root/build/wasm"
cd "$root/build/wasm"

fetch_emscripten() {
  command -v micromamba >/dev/null || { echo "dev: this job needs micromamba, to install Emscripten" >&2; exit 2; }
  micromamba create -qy -p "$PWD/../emscripten" -c conda-forge emscripten=4.0.9
}

# apt gets a list and a state of its own, so the system's stay as they are.
fetch_libraries() (
  rm -rf fetching
  mkdir -p fetching/{apt/lists/partial,include}
  cd fetching
  # shellcheck disable=SC1091,SC2016 # apt expands these.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' \
    "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" 'Component: main' | sort -u >apt/sources.list
  apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  for name in expat libyaml libzip utf8proc zlib; do
    "${apt[@]}" source --download-only "$name"  # apt checks the signatures.
    dpkg-source -q --no-copy --no-check -x "$name"_*.dsc "$name"
  done
  # Only these, because the rest of /usr/include is for another machine.
  ln -s /usr/include/{fast_float,fmt,hwy,nlohmann,rapidjson,zipconf.h} include
  mv ../fetching ../debian
)

[[ -x ../emscripten/bin/emcc ]] || fetch_emscripten
[[ -d debian ]] || fetch_libraries
PATH=$PWD/../emscripten/bin:$PATH
version=$(sed -n 's/^project(tenpin VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
emcmake cmake -S "$here" -B . -G Ninja --log-level=WARNING -DDEBIAN="$PWD/debian" -DVERSION="$version"
cmake --build . -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
