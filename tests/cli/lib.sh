# shellcheck shell=bash
# For the command-line tests. Each script runs in a folder of its own, which is also its home.
set -u
sandbox=$(mktemp -d)
trap 'rm -rf "$sandbox"' EXIT
cd "$sandbox" || exit 1
export HOME=$sandbox XDG_STATE_HOME=$sandbox/state XDG_CONFIG_HOME=$sandbox/config LC_ALL=C
export PATH=$BUILD_DIR:$BUILD_DIR/tests/cli:$PATH
passed=0
failed=0

# expect STATUS OUT ERR COMMAND...: OUT and ERR are patterns for the whole of each stream.
expect() {
    local status=$1 out=$2 err=$3
    shift 3
    "$@" >.out 2>.err
    local found=$?
    # shellcheck disable=SC2053 # they are patterns
    if [[ $found == "$status" && $(<.out) == $out && $(<.err) == $err ]]; then
        passed=$((passed + 1))
        return
    fi
    failed=$((failed + 1))
    printf 'FAILED at line %s: %s\nstatus %s; wanted %s\n' "${BASH_LINENO[0]}" "$*" "$found" "$status"
    printf -- '--- output; wanted %s\n%s\n--- errors; wanted %s\n%s\n' \
        "$out" "$(head -c 2000 .out)" "$err" "$(head -c 4000 .err)"
}

finish() {
    echo "$passed passed, $failed failed"
    [[ $failed == 0 && $passed -gt 0 ]]
}
