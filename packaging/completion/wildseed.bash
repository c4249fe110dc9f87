# Completion for bash, with the bash-completion package. The program itself says what fits.
_wildseed() {
  # shellcheck disable=SC2034  # _init_completion sets all four
  local cur prev words cword line
  _init_completion -n =: || return
  # Bash replaces only what follows the word's last = or :
  local kept=${cur%"${cur##*[=:]}"}
  while IFS=$'\t' read -r line _; do
    if [[ $line == :files ]]; then
      cur=${cur#--*=} _filedir
    else
      COMPREPLY+=("${line#"$kept"}")
    fi
  done < <("${1/#\~\//$HOME/}" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
  [[ ${COMPREPLY[0]-} != *: ]] || compopt -o nospace
}

complete -F _wildseed wildseed
