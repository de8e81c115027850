#!/bin/sh
# Fuzzes the readers with libFuzzer, in ./fuzz-corpus. Needs clang-22, or another in $CLANG.
# usage: fuzz.sh SECONDS [TARGET...], where a target is a folder in tests/fuzz/corpus
# Run it from a build folder. Keep each finding in tests/fuzz/corpus, where 'make check' replays it.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
seconds=$1
shift
# shellcheck disable=SC2046 # plain names
[ $# -gt 0 ] || set -- $(ls "$source/tests/fuzz/corpus")

mkdir -p fuzz-corpus
fuzzer=$PWD/fuzz-corpus/fuzzer-$1
# shellcheck disable=SC2046 # a list of files
"${CLANG:-clang-22}" -std=c23 -include config.h -g -O1 \
    -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -I"$source/src" -I"$source/tests" -o "$fuzzer" "$source"/tests/fuzz/*.c \
    $(find "$source/src" -name '*.c' ! -path '*/tui/*' ! -path '*/cli/*')
cd fuzz-corpus
for target; do
    mkdir -p "$target"
    FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" -max_len=1024 -timeout=20 \
        -print_final_stats=1 "$target" "$source/tests/fuzz/corpus/$target"
done
