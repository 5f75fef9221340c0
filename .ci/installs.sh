#!/bin/bash
# Installs the package in each way that a user may, outside the checkout, and runs both games.
set -euo pipefail
checkout=$PWD
tools=$checkout/.venv/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$tools/python" -m build --quiet --no-isolation --sdist --wheel --outdir "$scratch/dist"
cd "$scratch"
python3 -m venv --without-pip environment

try() {
  echo "Installing $1"
  "$tools/python" -m pip --python environment install --quiet "$@"
  bash "$checkout/.ci/smoke.sh" environment/bin/gridwright
  "$tools/python" -m pip --python environment uninstall --quiet --yes gridwright
}

try dist/*.whl
# pip builds these two under TMPDIR. With it as the cache's base, they share compiled objects.
export TMPDIR=$scratch CCACHE_BASEDIR=$scratch
# Another CMake would put the compiler's flags in another order, and so share none with the checkout.
CMAKE_EXECUTABLE=$("$tools/python" -c 'import cmake; print(cmake.CMAKE_BIN_DIR)')/cmake
export CMAKE_EXECUTABLE
try dist/*.tar.gz
try "git+file://$checkout"
