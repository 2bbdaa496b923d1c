# shellcheck shell=bash
# Written by "plinth completion bash". Run that again when a bundle adds commands or flags.
_plinth() {
  local rows=(
    @ROWS@
  )
  local typed=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local command='' offers='' offer row place word value i
  # Bash splits --flag=value at the equals sign.
  if [[ $typed == = ]]; then
    typed=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  for ((i = 1; i < COMP_CWORD; i++)); do
    place=${command:+$command }${COMP_WORDS[i]}
    for row in "${rows[@]}"; do
      [[ $row != "$place":* ]] || command=$place
    done
  done
  for row in "${rows[@]}"; do
    place=${row%%:*} && row=${row#*:}
    word=${row%%:*} && row=${row#*:}
    value=${row%%:*}
    [[ $place == "$command" || $place == '*' ]] || continue
    if [[ $word == "$previous" && -n $value ]]; then
      offers=$value
      break
    elif [[ -z $word && $typed != -* ]]; then
      offers=FILE
    elif [[ $word == -* && $typed == -* || $word != -* && $typed != -* ]]; then
      offers+=" $word"
    fi
  done
  COMPREPLY=()
  case $offers in
    ANY) ;;
    FILE) compopt -o default 2>/dev/null ;;
    DIR) compopt -o dirnames 2>/dev/null ;;
    *) for offer in $offers; do [[ $offer != "$typed"* ]] || COMPREPLY+=("$offer"); done ;;
  esac
  return 0
}
complete -F _plinth plinth
