#!/bin/sh
# Names each missing prerequisite of the build, and how to get it.
python=${PYTHON:-python3}
compiler=${CXX:-c++}
status=0

missing() {
  printf 'Gridwright needs %s.\n  Debian or Ubuntu: %s\n  macOS: %s\n' "$1" "$2" "$3" >&2
  status=1
}

python_finds() { "$python" -c "import os, sys, sysconfig; $1" >/dev/null 2>&1; }

if ! python_finds 'sys.exit(sys.version_info < (3, 11))'; then
  missing "Python 3.11 or later, and '$python' is not that (make PYTHON=... picks another)" \
    'sudo apt install python3' 'brew install python'
else
  python_finds 'import ensurepip, venv' ||
    missing "Python's venv module" 'sudo apt install python3-venv' 'brew install python'
  python_finds 'os.stat(sysconfig.get_path("include") + "/Python.h")' ||
    missing "Python's C headers" 'sudo apt install python3-dev' 'brew install python'
fi

printf '%s\n' '#include <bit>' '#include <span>' 'int bits = std::popcount(7u);' \
  'static_assert(__has_builtin(__builtin_shufflevector));' |
  $compiler -std=c++20 -x c++ -fsyntax-only - >/dev/null 2>&1 ||
  missing "GCC 12, Clang 14 or later, and '$compiler' is not that (make CXX=... picks another)" \
    'sudo apt install g++' 'xcode-select --install'

exit $status
