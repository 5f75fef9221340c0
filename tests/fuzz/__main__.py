"""Runs each target in turn against the sanitized build, sharing the seconds between them."""

import os
import subprocess
import sys
from pathlib import Path

import atheris

from gridwright import _native
from tests.fuzz.targets import KERNEL_TARGETS, TARGETS


def sanitized_environment(folder):
    # The C++ runtime must be loaded early, or the sanitizer cannot intercept exceptions.
    runtime = subprocess.check_output(["clang++", "-print-file-name=libstdc++.so"], text=True)
    return {
        **os.environ,
        "LD_PRELOAD": f"{Path(atheris.path()) / 'asan_with_fuzzer.so'} {runtime.strip()}",
        # Python keeps much of its memory until it exits.
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONMALLOC": "malloc",
        "PYTHONPATH": str(folder / "site"),
        "XDG_CACHE_HOME": os.devnull,
    }


def fuzz(name, simd, seconds, folder):
    corpus = folder / "corpus" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name][1]()):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = [f"-max_total_time={seconds}", "-timeout=60", f"-artifact_prefix={folder}/{name}-"]
    done = subprocess.run(
        [sys.executable, "-m", "tests.fuzz.driver", name, corpus, "-max_len=4096", *flags],
        env={**sanitized_environment(folder), "GRIDWRIGHT_SIMD": simd},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    lines = done.stdout.splitlines()
    print(f"{name} ({simd}):", *lines[-60 if done.returncode else -1 :], sep="\n  ", flush=True)
    return done.returncode == 0


def main(folder, seconds, *names):
    runs = [
        (name, simd)
        for name in names or TARGETS
        for simd in (_native.AVAILABLE_SIMD if name in KERNEL_TARGETS else [_native.SIMD])
    ]
    share = max(1, int(seconds) // len(runs))
    passed = [fuzz(name, simd, share, Path(folder).resolve()) for name, simd in runs]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
