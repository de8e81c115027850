# Bash completion for rainyard. Options and puzzle names come from the program itself.
# shellcheck shell=bash

_rainyard() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local program=${COMP_WORDS[0]} subcommand='' choices=''
    if ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} =~ ^(solve|why|new|stress|run)$ ]]; then
        subcommand=${COMP_WORDS[1]}
    fi

    if [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *' -- '* ]]; then
        choices='' # the user's own command
    elif [[ $before == --algorithm ]]; then
        choices='best bfs dfs bidirectional'
    elif [[ $before == --level ]]; then
        choices='easy medium hard'
    elif [[ $before == --memory ]]; then
        choices='256M 1G 4G'
    elif [[ $word == -* ]]; then
        choices=$("$program" ${subcommand:+"$subcommand"} --help | sed -n 's/^  \(--[a-z]*\).*/\1/p')
    elif [[ $subcommand == new || $subcommand == stress ]]; then
        ((COMP_CWORD > 2)) || choices='weather yard'
    elif [[ $subcommand != run ]]; then
        choices=$("$program" run <<<list | cut -d' ' -f1)
        ((COMP_CWORD > 1)) || choices="solve why new stress run $choices"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")

    # A puzzle can also be a file.
    if [[ $word != -* && $before != --* && $subcommand =~ ^(|solve|why)$ ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _rainyard rainyard
