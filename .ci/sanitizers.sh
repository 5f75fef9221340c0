#!/bin/bash
# Runs the tests of the native code under the address and undefined-behaviour sanitizers.
# Arguments, if any, go to pytest in place of the list of tests.
set -euo pipefail
python=$PWD/.venv/bin/python
PATH=$PWD/.venv/bin:$PATH

(($#)) || set -- --numprocesses auto tests/boggle tests/fuzz tests/sudoku/{engines,generator,logic}

"$python" -m pip install --quiet --no-build-isolation --no-deps --upgrade --target build/sanitized \
  --config-settings=cmake.define.GRIDWRIGHT_SANITIZE=ON \
  --config-settings=cmake.build-type=None --config-settings=install.strip=false \
  --config-settings=build-dir=build/sanitized-objects .

export PYTHONPATH=$PWD/build/sanitized
# Python is not built with the sanitizer, so its runtime is loaded first. The C++ runtime must
# follow at once, or exceptions cannot be intercepted.
LD_PRELOAD="$(c++ -print-file-name=libasan.so) $(c++ -print-file-name=libstdc++.so)"
export LD_PRELOAD
# Python's own allocator would hide an overrun of a short string.
export PYTHONMALLOC=malloc
# Python keeps much of its memory until it exits, and noting where each piece came from is slow.
export ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0 UBSAN_OPTIONS=print_stacktrace=1

# A report goes straight to the file descriptor, and would be lost if pytest captured that.
"$python" -m pytest --quiet --capture=sys -m 'not (acceptance or unsanitized)' "$@"
