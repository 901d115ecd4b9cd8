# shellcheck shell=bash
# Completes the words of puzsim. It asks the command's own help, and so always agrees with it.

_puzsim() {
    local command=("$1") word=$2 previous=$3 help typed choices listed
    [[ $word == = ]] && word=
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    help=$("${command[@]}" --help)
    for typed in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $typed == -- ]] && return
        if [[ $help == Usage:*' COMMAND ...'* ]]; then
            command+=("$typed")
            help=$("${command[@]}" --help 2>/dev/null)
        fi
    done

    local takes_value="  $previous ([^ "$'\n'"]+)"
    if [[ $help == Usage:*' COMMAND ...'* && $word == -* ]]; then
        choices=$(grep -oE -e '--(help|version)' <<<"$help")
    elif [[ $help == Usage:*' COMMAND ...'* ]]; then
        choices=$(sed -n 's/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")
    elif [[ $previous == --* && $help =~ $takes_value ]]; then
        [[ ${BASH_REMATCH[1]} == *'|'* && ${BASH_REMATCH[1]} != NAME* ]] && choices=${BASH_REMATCH[1]//|/ }
        [[ $choices == *,... ]] && listed=${word%"${word##*,}"}
        choices=${choices%,...}
    elif [[ $word == -* ]]; then
        choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    elif [[ ${help%%$'\n'*} == *FORMAT* ]]; then
        choices=$("$1" list | cut -d' ' -f1)
        for typed in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
            grep -qxF -e "$typed" <<<"$choices" || [[ $typed =~ ^[0-9]{4,5}$ ]] && choices=
        done
    fi
    mapfile -t COMPREPLY < <(compgen -P "$listed" -W "$choices" -- "${word#"$listed"}")
}

complete -o default -F _puzsim puzsim
