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
# Each rename in a state folder on a disk would wait for it.
TMPDIR=$(mktemp -d /dev/shm/rainyard.XXXXXX 2>/dev/null || mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT

compile() {
    "${CLANG:-clang-22}" -g -O2 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$@"
}
for file in "$source"/tests/fuzz/*.c $(find "$source/src" -name '*.c' ! -path '*/tui/*' ! -path '*/cli/*'); do
    # Tracing comparisons helps to guess words and numbers. Where none are read it only takes time.
    case $file in
    */canvas/* | */view/* | */solver/* | */rooms/* | */search/* | */jobs/* | */screens/* | \
        */difficulty.c | */base/map.c | */base/utf8.c | */base/text.c) tracing=-fno-sanitize-coverage=trace-cmp ;;
    *) tracing= ;;
    esac
    compile -std=c23 -include config.h -I"$source/src" -I"$source/tests" ${tracing:+"$tracing"} \
        -c -o "$TMPDIR/$(echo "${file#"$source"/}" | tr / -).o" "$file"
done
compile -o "$fuzzer" "$TMPDIR"/*.o

cd fuzz-corpus
for target; do
    mkdir -p "$target"
    FUZZ_TARGET=$target "$fuzzer" -max_total_time="$seconds" -max_len=1024 -timeout=20 \
        -print_final_stats=1 "$target" "$source/tests/fuzz/corpus/$target"
done
