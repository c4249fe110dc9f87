#compdef wildseed
# Completion for zsh. The program itself says what fits.

local line files=0 result=1
local -a whole unfinished
for line in ${(f)"$(${~${(Q)words[1]}} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}; do
  case $line in
    :files) files=1 ;;
    *:) unfinished+=($line) ;;
    *) whole+=("${${line//:/\\:}/$'\t'/:}") ;;
  esac
done

_describe 'argument' whole && result=0
compadd -S '' -a unfinished && result=0
if ((files)); then
  compset -P 1 '--*='
  _files && result=0
fi
return result
