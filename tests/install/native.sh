#!/usr/bin/env bash
# Uses the .deb in build/dist, and builds C and C++ programs in each way that the manual gives.
# shellcheck source=tests/install/scratch.sh
source "$(dirname "$0")/scratch.sh"
cp -r "$root/tests/install" consumer
# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```c$/,/^```$/{/```/!p}' "$root/docs/c.md" >consumer/example.c

dpkg-deb --field "$root"/build/dist/*.deb Depends | grep 'libfmt.*libutf8proc'
dpkg-deb --extract "$root"/build/dist/*.deb package
usr=$scratch/package/usr
PATH=$usr/bin:$PATH
tenpin --version | grep -E '^tenpin [0-9]+\.[0-9]+\.[0-9]+$'
[[ $(echo X,13,X,81,5/,X,18,33,X,X36 | tenpin score) == 142 ]]
tenpin judge --illegal -- tenpin score
zgrep -F '.SS judge' "$usr/share/man/man1/tenpin.1.gz"

library=$(find "$usr/lib" -name libtenpin-c.so)
readelf -d "$library" | grep 'SONAME.*\[libtenpin-c\.so\.1\]'
diff <(nm -Dj --defined-only "$library") <(grep -oP '^\w.* \Ktenpin_\w+(?=\()' "$usr/include/tenpin.h" | sort)
cc -std=c99 -Wall -Wextra -pedantic -Werror consumer/example.c -I"$usr/include" -L"${library%/*}" -ltenpin-c -o example
LD_LIBRARY_PATH=${library%/*} ./example

# consume FOLDER 'PROGRAM...' FLAG...
consume() {
  cmake -S consumer -B "$1" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{GTest,rapidcheck,Python3,CLI11}=ON --no-warn-unused-cli
  for program in $2; do
    cmake --build "$1" -j "$(nproc)" --target "$program"
    "$1/$program"
  done
  if grep -e ' -W' "$1/compile_commands.json"; then exit 1; fi
}
no_packages=(-DCMAKE_DISABLE_FIND_PACKAGE_{fmt,hwy,nlohmann_json,pugixml,PkgConfig}"=ON")
no_libraries=(-DCMAKE_FIND_ROOT_PATH=/nonexistent -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY)

consume found 'consumer example' -DCMAKE_PREFIX_PATH="$usr" "${no_packages[@]}"
# The link names the files of the run-time packages, and not those of the -dev packages.
grep 'LINK_LIBRARIES.*libfmt\.so\.[0-9].*libutf8proc\.so\.[0-9]' found/build.ninja
consume found-game game -DCMAKE_PREFIX_PATH="$usr" "${no_packages[@]}" "${no_libraries[@]}"
if grep 'LINK_LIBRARIES.*\.so' found-game/build.ninja | grep -v libtenpin-c; then exit 1; fi
consume fetched-game game -DTENPIN_URL="file://$scratch/repository" -DTENPIN_RULES_ONLY=ON "${no_packages[@]}"
[[ ${TENPIN_RELEASE_CHECK:-} ]] || exit 0
consume fetched 'consumer example' -DTENPIN_URL="file://$scratch/repository"
