#!/bin/bash
# Builds the native module for Windows and for aarch64, and runs the kernels' tests on the latter
# under qemu. Each platform's Python comes from conda-forge.
set -euo pipefail
python=$PWD/.venv/bin/python
PATH=$PWD/.venv/bin:$PATH

fetch_python() {
  [ -d "$2" ] ||
    micromamba create --quiet --yes --channel conda-forge --platform "$1" --prefix "$2" python=3.11
}

cross_build() {
  local folder=$1
  shift
  cmake -S . -B "$folder" -G Ninja --log-level=warning -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DPython_EXECUTABLE="$python" \
    -Dnanobind_DIR="$("$python" -m nanobind --cmake_dir)" "$@"
  ninja -C "$folder" --quiet
}

echo "aarch64, under qemu"
arm=$PWD/build/aarch64
fetch_python linux-aarch64 "$arm/python"
cross_build "$arm/objects" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
  -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_CXX_FLAGS=-O1 \
  -DPython_INCLUDE_DIR="$arm/python/include/python3.11"
rm -rf "$arm/site"
"$python" -m pip install --quiet --target "$arm/site" --only-binary :all: \
  --platform manylinux_2_28_aarch64 --platform manylinux2014_aarch64 numpy python-sat hypothesis
cp -r src/gridwright "$arm/site"
cp "$arm"/objects/_native*.so "$arm/site/gridwright/_native.so"
# A script, so that a process that the tests start is emulated too.
cat >"$arm/python/bin/emulated" <<EOF
#!/bin/sh
exec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "\$0" "$arm/python/bin/python3.11" "\$@"
EOF
chmod +x "$arm/python/bin/emulated"
# The packages that are pure Python are borrowed from the host.
borrowed=$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
(
  export PYTHONPATH=$arm/site:$borrowed PYTEST_DISABLE_PLUGIN_AUTOLOAD=1
  bash .ci/smoke.sh "$arm/python/bin/emulated" -m gridwright
  "$arm/python/bin/emulated" -m pytest --quiet -m 'kernel and not acceptance' \
    $(grep -rl --include='*.py' mark.kernel tests)
) &
emulation=$!

echo "Windows, with MinGW"
windows=$PWD/build/windows
fetch_python win-64 "$windows/python"
cross_build "$windows/objects" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
  -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix -DCMAKE_CXX_FLAGS=-Wa,-mbig-obj \
  -DPython_INCLUDE_DIR="$windows/python/include" \
  -DPython_LIBRARY="$windows/python/libs/python311.lib"

wait $emulation
