#!/usr/bin/env bash
# The jobs of ./dev for the npm package and the page. Paths are from the top of the repository.
#   web | package DIST | test DIST TENPIN KNOWN_FILES | lint | format
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ ! lib/js/node_modules/.package-lock.json -nt lib/js/package-lock.json ]]; then
  npm ci --prefix lib/js --ignore-scripts --no-audit --no-fund >&2
fi
PATH=$PWD/lib/js/node_modules/.bin:$PATH

layout() {
  prettier --config lib/js/package.json --log-level warn "$@" '{lib,tests}/{js,web}/**/*.{ts,mjs,css,html}'
}

build_page() {
  lib/js/wasm/build.sh >&2
  node lib/web/build.mjs
}

case $1 in
  web)
    build_page
    echo build/web/tenpin.html
    ;;
  package)
    build_page
    node lib/js/build.mjs
    mkdir -p "$2"
    tarball=$(npm pack --silent --pack-destination "$2" ./build/js)
    cp build/web/tenpin.html "$2/${tarball%.tgz}.html"
    ;;
  test)
    TENPIN_DIST=$(realpath "$2") TENPIN=$(realpath "$3") KNOWN_FILES=$(realpath "$4") \
      node --test tests/{js,web}/*.test.mjs
    ;;
  lint)
    tsc -p lib/js
    eslint -c lib/js/eslint.config.mjs {lib,tests}/{js,web}
    layout --check
    ;;
  format) layout --write ;;
esac
