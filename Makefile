PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest --numprocesses auto --dist loadfile
# Folders are listed too, since deleting a file changes only its folder.
SOURCES := pyproject.toml CMakeLists.txt $(shell find src native -not -path '*__pycache__*')
CXX_FILES := $(shell find native tests benchmarks -name '*.cpp' -o -name '*.h')
BIOME := npx --yes @biomejs/biome@2.6.11
FUZZ_SECONDS ?= 600
SITE_TESTS ?= $(wildcard tests/web/test_site*.py tests/web/test_*_page.py) tests/web/test_saved_games.py
SANITIZE := -O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr,function \
	-fno-sanitize-recover=all

.PHONY: all demo site site-test test lint format acceptance bench fuzz clean
.DELETE_ON_ERROR:

all: .venv/package.done .venv/extras.done
	@echo "Ready: $(BIN)/gridwright"

demo: .venv/package.done
	$(BIN)/gridwright sudoku solve examples/classic.txt --format grid
	$(BIN)/gridwright boggle solve examples/board.txt --format table

site:
	$(PYTHON) -m tools.site

site-test: all .venv/test.done site
	GRIDWRIGHT_PAGE=site $(PYTEST) -k 'not [keyboard]' $(SITE_TESTS)

test: all .venv/test.done
	$(PYTEST)

lint: all .venv/lint.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(CXX_FILES)
	$(BIOME) ci

format: .venv/lint.done
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/clang-format -i $(CXX_FILES)
	$(BIOME) check --write

acceptance: all .venv/test.done
	$(PYTEST) -m acceptance

bench: all .venv/bench.done
	$(BIN)/python -m benchmarks

fuzz: all .venv/fuzz.done
	@command -v clang++ >/dev/null || { echo "Fuzzing needs Clang: sudo apt install clang"; exit 1; }
	CXX=clang++ CXXFLAGS='$(SANITIZE)' $(PIP) --no-build-isolation --no-deps --upgrade . \
		--target build/fuzz/site -C build-dir=build/fuzz/objects \
		-C cmake.build-type=None -C install.strip=false
	$(BIN)/python -m tests.fuzz build/fuzz $(FUZZ_SECONDS)

clean:
	rm -rf .venv build dist

.venv/pip.done:
	@PYTHON='$(PYTHON)' CXX='$(CXX)' sh tools/check_prerequisites.sh
	$(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1'
	@touch $@

.venv/package.done: $(SOURCES) .venv/build.done
	@echo "Building Gridwright. The first time takes a minute or two."
	$(PIP) --no-build-isolation .
	@touch $@

.venv/extras.done: pyproject.toml | .venv/package.done
	$(PIP) --no-build-isolation '.[all]'
	@touch $@

# Any other name is a dependency group of pyproject.toml.
.venv/%.done: pyproject.toml .venv/pip.done
	$(PIP) --group $*
	@touch $@
