# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=sh
# For the command-line tests, which keep to POSIX sh and its utilities. Each runs in a folder of its
# own, which is also its home.
set -u
sandbox=$(mktemp -d)
trap 'rm -rf "$sandbox"' EXIT
cd "$sandbox" || exit 1
export HOME="$sandbox" XDG_STATE_HOME="$sandbox/state" XDG_CONFIG_HOME="$sandbox/config" LC_ALL=C
export PATH="$BUILD_DIR:$BUILD_DIR/tests/cli:$PATH"
# shellcheck disable=SC2034 # for patterns of several lines
nl='
'
# Counts are kept in a file, so that `expect` may stand in a pipeline.
: >"$sandbox/.results"

matches() {
    # shellcheck disable=SC2254 # it is a pattern
    case $1 in $2) return 0 ;; esac
    return 1
}

# expect STATUS OUT ERR COMMAND...: OUT and ERR are patterns for the whole of each stream.
expect() {
    _status=$1 _out=$2 _err=$3
    shift 3
    "$@" >.out 2>.err
    _found=$?
    if [ "$_found" = "$_status" ] && matches "$(cat .out)" "$_out" && matches "$(cat .err)" "$_err"; then
        echo passed >>"$sandbox/.results"
        return
    fi
    echo failed >>"$sandbox/.results"
    printf 'FAILED: %s\nstatus %s; wanted %s\n' "$*" "$_found" "$_status"
    printf '%s\n' "--- output; wanted $_out" "$(head -n 40 .out | cut -c 1-300)" \
        "--- errors; wanted $_err" "$(head -n 60 .err | cut -c 1-300)"
}

# given FORMAT COMMAND...: runs the command with printf's FORMAT as its standard input.
given() {
    _input=$1
    shift
    # shellcheck disable=SC2059 # it is a format
    printf -- "$_input" | "$@"
}

# within SECONDS COMMAND...: kills a program that takes longer.
within() {
    _seconds=$1
    shift
    { "$@" <&3 3<&- & } 3<&0
    _program=$!
    (
        while [ "$_seconds" -gt 0 ] && kill -0 "$_program" && sleep 1; do
            _seconds=$((_seconds - 1))
        done
        [ "$_seconds" -gt 0 ] || kill -KILL "$_program"
    ) >/dev/null 2>&1 &
    wait "$_program"
}

finish() {
    _passed=$(grep -c passed "$sandbox/.results")
    _failed=$(grep -c failed "$sandbox/.results")
    echo "$_passed passed, $_failed failed"
    [ "$_failed" = 0 ] && [ "$_passed" -gt 0 ]
}
