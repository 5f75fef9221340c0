#!/bin/bash
# Runs both games with the given command, and checks answers that are known from elsewhere.
set -euo pipefail

expect() {
  local wanted=$1 got
  shift
  got=$("$@")
  grep -qF -- "$wanted" <<<"$got" || { echo "$*: expected $wanted, got $got" >&2 && exit 1; }
}

puzzle=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
solution=534678912672195348198342567859761423426853791713924856961537284287419635345286179
words=$(mktemp)
trap 'rm -f "$words"' EXIT
printf '%s\n' light house lighthouse >"$words"

"$@" --version
expect $solution "$@" sudoku solve $puzzle
expect $solution "$@" sudoku solve --engine sat $puzzle
expect easy "$@" sudoku rate $puzzle
expect bro "$@" boggle solve br/io/xt
expect $'3\t15' "$@" boggle score light/esuoh --words "$words"
expect $'3\t15' "$@" boggle score "light/esuoh$(printf '/zzzzz%.0s' {1..40})" --words "$words"
