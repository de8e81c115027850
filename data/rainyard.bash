# SPDX-License-Identifier: GPL-3.0-or-later
# Bash completion for rainyard. Every word that it offers comes from the program itself.
# shellcheck shell=bash

# Runs the program that is being completed. Bash hands its name over as it was typed.
_rainyard_ask() {
    local program=${COMP_WORDS[0]}
    program=${program/#\~\//$HOME/}
    type -P -- "$program" >/dev/null || program=rainyard
    command "$program" "$@"
}

_rainyard_add() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$word")
}

_rainyard_add_files() {
    compopt -o filenames 2>/dev/null
    _rainyard_add "$1"
}

# An option that takes one of a few words lists them when it refuses an empty one.
_rainyard_add_values() {
    local option=$1
    case $(sed -n "s/^  $option \([A-Z]*\).*/\1/p" <<<"$help") in
    FILE) _rainyard_add_files -f ;;
    SIZE) _rainyard_add -W '256M 1G 4G' ;;
    N | SECONDS | MOVES) ;;
    *) _rainyard_add -W "$(
        _rainyard_ask "${subcommand[@]}" "${operands[@]:0:1}" "$option=" 2>&1 >/dev/null </dev/null |
            sed -n "s/.*: expected \(.*\), found.*/\1/p" | sed 's/ or /,/g' | tr , '\n' |
            sed -n 's/^ *\([a-z0-9-]*\)$/\1/p'
    )" ;;
    esac
}

# The usage line says what each operand is, and the last may stand for many.
_rainyard_add_operands() {
    local usage wanted
    read -ra usage < <(sed -n "1{s/.*rainyard ${subcommand[*]}//; s/\[OPTION\.\.\.\]//; s/ -- / /; p;}" <<<"$help")
    wanted=${usage[${#operands[@]}]-}
    [[ $wanted || ${usage[*]} != *...* ]] || wanted=${usage[${#usage[@]} - 1]}
    case $wanted in
    '') ;;
    [[:lower:]]*) _rainyard_add -W "${wanted//|/ }" ;;
    *LESSON*) _rainyard_add -W "$(_rainyard_ask lessons | sed 's/ .*//')" ;;
    DIR) _rainyard_add_files -d ;;
    COMMAND*) if [[ $word == */* ]]; then _rainyard_add_files -f; else _rainyard_add -c; fi ;;
    *NAME* | *FILE...*)
        _rainyard_add -W "$(_rainyard_ask run <<<list 2>/dev/null | sed -n 's/^\([a-z0-9-]*\)  .*/\1/p')"
        _rainyard_add_files -f
        ;;
    *) _rainyard_add_files -f ;;
    esac
}

_rainyard() {
    local word=${COMP_WORDS[COMP_CWORD]} help subcommands subcommand=() operands=()
    local i=1 typed option='' options_ended=''
    COMPREPLY=()
    help=$(_rainyard_ask --help 2>/dev/null) || return
    subcommands=$(sed -n 's/^  *rainyard \([a-z-]*\) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxFe "${COMP_WORDS[1]}" <<<"$subcommands"; then
        subcommand=("${COMP_WORDS[i++]}")
        help=$(_rainyard_ask "${subcommand[@]}" --help)
    fi

    # Bash parts words at '=' and ':' too. `option` is one that still wants its value.
    for (( ; i < COMP_CWORD; i++)); do
        typed=${COMP_WORDS[i]}
        if [[ $option ]]; then
            [[ $typed == = ]] || option=''
        elif [[ $typed == : ]]; then
            ((i++))
        elif [[ $options_ended || $typed != --* ]]; then
            operands+=("$typed")
        elif [[ $typed == -- ]]; then
            options_ended=yes
        elif [[ $help == *$'\n  '"$typed "[[:upper:]]* ]]; then
            option=$typed
        fi
    done

    if [[ $option ]]; then
        word=${word#=}
        _rainyard_add_values "$option"
    elif [[ $word == -* && ! $options_ended ]]; then
        _rainyard_add -W "$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")"
    elif [[ $options_ended && ${#operands[@]} -gt 1 ]]; then
        _rainyard_add_files -f
    else
        ((COMP_CWORD > 1)) || _rainyard_add -W "$subcommands"
        _rainyard_add_operands
    fi
}

complete -o default -F _rainyard rainyard
