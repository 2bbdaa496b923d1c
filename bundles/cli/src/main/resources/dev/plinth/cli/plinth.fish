# Written by "plinth completion fish". Run that again when a bundle adds commands or flags.
function __plinth_complete
  set -l rows \
    @ROWS@
  set -l words (commandline -opc)
  set -l typed (commandline -ct)
  set -l command ''
  set -l flag (string match -r -- '^--[^=]+=' $typed; or echo)
  if test -n "$flag"
    set -a words (string trim -c = -- $flag)
    set typed (string replace -- $flag '' $typed)
  end
  for word in $words[2..]
    set -l place (string trim -- "$command $word")
    contains -- $place (string split -f1 : -- $rows); and set command $place
  end
  set -l offers
  set -l files
  for row in $rows
    set -l cells (string split -m3 : -- $row)
    contains -- $cells[1] $command '*'; or continue
    if test "$cells[2]" = "$words[-1]"; and test -n "$cells[3]"
      switch $cells[3]
        case ANY
        case FILE
          __fish_complete_path $typed
        case DIR
          __fish_complete_directories $typed
        case '*'
          string split ' ' -- $cells[3]
      end | string replace -r -- '^' $flag
      return
    else if test -z "$cells[2]"
      set files yes
    else if string match -q -- '-*' $typed; or not string match -q -- '-*' $cells[2]
      set -a offers $cells[2]\t$cells[4]
    end
  end
  string join \n -- $offers
  test -z "$files"; or __fish_complete_path $typed
end
complete -c plinth -f -a '(__plinth_complete)'
