#compdef plinth
# Written by "plinth completion zsh". Run that again when a bundle adds commands or flags.
_plinth() {
  local -a rows offers
  rows=(
    @ROWS@
  )
  local previous=${words[CURRENT-1]} command='' files='' row place word value
  if compset -P 1 '--*='; then previous=${IPREFIX%=}; fi
  for word in "${(@)words[2,CURRENT-1]}"; do
    place=${command:+$command }$word
    for row in $rows; do
      [[ $row != "$place":* ]] || command=$place
    done
  done
  for row in $rows; do
    IFS=: read -r place word value row <<<$row
    [[ $place == "$command" || $place == '*' ]] || continue
    if [[ $word == "$previous" && -n $value ]]; then
      case $value in
        ANY) _message value ;;
        FILE) _files ;;
        DIR) _files -/ ;;
        *) compadd -- ${=value} ;;
      esac
      return
    elif [[ -z $word ]]; then
      files=yes
    elif [[ $word == -* && $PREFIX == -* || $word != -* && $PREFIX != -* ]]; then
      offers+=("$word:$row")
    fi
  done
  if [[ -n $files && $PREFIX != -* ]]; then _files; else _describe plinth offers; fi
}
if [[ ${funcstack[1]} == _plinth ]]; then _plinth "$@"; else compdef _plinth plinth; fi
