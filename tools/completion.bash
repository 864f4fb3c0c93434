# Completion of the tope command, for bash, and for zsh after bashcompinit. It asks the command for
# its help, and leaves file names to the shell.
_tope() {
  local word=${COMP_WORDS[COMP_CWORD]} tope=${COMP_WORDS[0]} choices=
  if [ "$COMP_CWORD" = 1 ]; then
    choices=$("$tope" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$tope" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z0-9-]*\).*/\1/p')
  elif [ "$COMP_CWORD" = 2 ] && [ "${COMP_WORDS[1]}" = tank ]; then
    choices='list get add verify remove'
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _tope tope
