#!/usr/bin/env bash
# Installs the wheel in build/dist, and before a release the package from a git URL, each in a new environment.
# shellcheck source=tests/install/scratch.sh
source "$(dirname "$0")/scratch.sh"
export PYTHONDONTWRITEBYTECODE=1
unset PYTHONPATH

# run_tests ENVIRONMENT PYTEST_ARGUMENT...: with Debian's pytest and Hypothesis.
run_tests() {
  PATH=$scratch/$1/bin:$root/build/check/tests:$PATH "$1/bin/python" -m pytest -q -p no:cacheprovider "${@:2}"
}

/usr/bin/python3 -m venv bare
bare/bin/pip install -q --no-index "$root"/build/dist/*.whl
[[ $(echo X,13,X,81,5/,X,18,33,X,X36 | bare/bin/tenpin score) == 142 ]]
[[ $(bare/bin/tenpin --version) == "tenpin $(bare/bin/python -c 'import tenpin; print(tenpin.__version__)')" ]]
package=$(echo bare/lib/python3*/site-packages/tenpin)
[[ -f $package/py.typed ]]
# Whatever else it loads must be in the wheel. docs/python.md lists the same.
if ldd "$package/tenpin" "$package/libtenpin-c.so" | grep '=>' |
  grep -Ev '/tenpin\.libs/|^\s*lib(c|m|gcc_s|stdc\+\+|z|expat)\.so.* => /'; then exit 1; fi

/usr/bin/python3 -m venv --system-site-packages wheel
wheel/bin/pip install -q --no-index "$root"/build/dist/*.whl
run_tests wheel "$root/tests/python"

[[ ${TENPIN_RELEASE_CHECK:-} ]] || exit 0
# The backend is already installed, so that no index is needed. Optimising would only take longer.
/usr/bin/python3 -m venv --system-site-packages fetched
CXX=c++ "$root/build/python/bin/pip" install -q --root-user-action=ignore --no-index --no-build-isolation -C cmake.build-type=None \
  --target fetched/lib/python3*/site-packages "git+file://$scratch/repository#subdirectory=lib/python"
run_tests fetched "$root/tests/python/test_manual.py"
