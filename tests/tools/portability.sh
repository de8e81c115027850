#!/bin/sh
# Configures and compiles all of src/ for other systems, with zig cc and warnings as errors.
# Nothing is linked or run: this system's ncurses and readline headers stand in for theirs.
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
command -v zig >/dev/null || {
    echo "This needs zig 0.15 or later: 'brew install zig', or conda-forge's." >&2
    exit 1
}
scratch=$(mktemp -d "${TMPDIR:-/tmp}/rainyard-portability-XXXXXX")
trap 'rm -rf "$scratch"' EXIT

# Apart, so that none of this system's other headers can be found.
mkdir "$scratch/include"
ncurses=$(pkg-config --variable=includedir ncursesw)
for header in curses.h ncurses_dll.h term.h unctrl.h; do
    cp "$ncurses/$header" "$scratch/include"
done
cp -R "$(pkg-config --variable=includedir readline)/readline" "$scratch/include"

# compile ZIG-TARGET AUTOCONF-HOST
compile() (
    mkdir "$scratch/$1"
    cd "$scratch/$1"
    "$source/configure" -q --enable-werror --host="$2" --build=none \
        CC="zig cc -target $1" CFLAGS=-O0 AR="zig ar" RANLIB="zig ranlib" \
        NCURSES_CFLAGS="-isystem $scratch/include -DNCURSES_WIDECHAR" NCURSES_LIBS=-lc \
        READLINE_CFLAGS="-isystem $scratch/include" READLINE_LIBS=-lc \
        ac_cv_func_rl_callback_sigcleanup=yes ac_tool_warned=yes
    MAKEFLAGS='' make -s -k V=0 -j"$(getconf _NPROCESSORS_ONLN)" objects >/dev/null || exit
    echo "$1: compiled"
)

status=0
compile aarch64-macos aarch64-apple-darwin || status=1
compile x86_64-freebsd x86_64-unknown-freebsd14 || status=1
compile x86_64-linux-musl x86_64-linux-musl || status=1
compile arm-linux-gnueabihf arm-linux-gnueabihf || status=1
exit $status
