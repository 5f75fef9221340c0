#!/bin/bash
# Runs the kernels in every form that ships, as far as this machine can.
set -euo pipefail
python=$PWD/.venv/bin/python
PATH=$PWD/.venv/bin:$PATH

test_kernels() { "$python" -m pytest --quiet --numprocesses auto -m 'kernel and not acceptance'; }

# `make test` covers the default set.
others='from gridwright._native import AVAILABLE_SIMD, SIMD; print(*set(AVAILABLE_SIMD) - {SIMD})'
for simd in $("$python" -c "$others"); do
  echo "On this processor: $simd"
  GRIDWRIGHT_SIMD=$simd test_kernels
done

echo "The AVX-512 logic, built from portable code"
"$python" -m pip install --quiet --no-build-isolation --no-deps --upgrade --target build/portable \
  --config-settings=cmake.define.GRIDWRIGHT_PORTABLE_AVX512=ON \
  --config-settings=build-dir=build/portable-objects .
PYTHONPATH=$PWD/build/portable GRIDWRIGHT_SIMD=avx512 test_kernels

for processor in Nehalem:baseline Haswell:avx2; do
  echo "Emulated: ${processor%:*}"
  # qemu warns about the features of Haswell that it leaves out.
  bash .ci/smoke.sh qemu-x86_64 -cpu "${processor%:*}" "$python" -m gridwright \
    2> >(grep -v "TCG doesn't support" >&2) | grep -F "(${processor#*:})"
done
