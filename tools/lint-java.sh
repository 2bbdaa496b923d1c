# shellcheck shell=bash
# Error Prone and NullAway, in one javac for all source and one for all tests. As a step of each
# module's build they would start cold about 200 times. Needs tools/build.sh.

LINT=target/lint
ERROR_PRONE='-Xplugin:ErrorProne -Xep:AvoidCommonTypeNames:OFF -Xep:CanonicalDuration:OFF'
ERROR_PRONE+=' -XepOpt:NullAway:AnnotatedPackages=dev.plinth,org.example'

# Lints the modules in these folders, or all.
lint_java() {
  local folder folders=() pom modules=() projects=() tests status=0
  for folder in "${@:-.}"; do
    folders+=("${folder%%/src/*}")
  done
  while IFS= read -r pom; do
    case $pom in
      *cnf/* | */src/*) ;;
      # An example is not built here, and depends on what the test kit does.
      *examples/*) modules+=(test-kit) ;;
      *) modules+=("${pom%/*}") ;;
    esac
  done < <(find_sources "${folders[@]}" -- -name pom.xml)
  if (($#)); then
    ((${#modules[@]})) || return 0
    projects=(--also-make "--projects=$(joined "${modules[@]}")")
  fi

  rm -rf "$LINT"
  mkdir -p "$LINT"
  maven --file cnf/lint/pom.xml dependency:build-classpath "-Dmdep.outputFile=$PWD/$LINT/plug-ins" || return
  maven package dependency:build-classpath -DskipTests -Dmdep.outputFile=target/test.classpath \
    --fail-at-end --threads=1C ${projects[@]+"${projects[@]}"} || return
  class_path_of "${modules[@]}" >"$LINT/class-path"

  error_prone test '-Xep:NullAway:OFF -Xep:RequireExplicitNullMarking:OFF' "${folders[@]}" &
  tests=$!
  error_prone main '-Xep:NullAway:ERROR -XepOpt:NullAway:JSpecifyMode=true' "${folders[@]}" || status=1
  wait "$tests" || status=1
  return "$status"
}

# Takes folders, then "--", then tests for find.
find_sources() {
  local folders=()
  while [[ $1 != -- ]]; do
    folders+=("$1")
    shift
  done
  find "${folders[@]}" \( -name target ! -path '*/src/*' -o -name node_modules -o -name .git \) -prune -o "${@:2}" -print
}

# Prints an argument file with what these modules hold or depend on, and the examples, which are not built.
class_path_of() {
  local module
  for module; do
    printf '%s\n' "$module/target/classes" "$module/target/test-classes" examples/*/src/main/java
    [[ ! -f $module/target/test.classpath ]] || printf '%s\n' "$(tr : '\n' <"$module/target/test.classpath")"
  done | awk 'NF && !seen[$0]++' | paste -sd: - | sed 's/.*/--class-path "&"/'
}

# Takes main or test, flags for Error Prone, and folders.
error_prone() {
  local files=$LINT/$1.files opened=() flag
  find_sources "${@:3}" -- -path "*/src/$1/java/*.java" | sed 's/.*/"&"/' >"$files"
  [[ -s $files ]] || return 0
  for flag in api file main model parser processing tree util code comp; do
    opened+=("-J--add-opens=jdk.compiler/com.sun.tools.javac.$flag=ALL-UNNAMED")
  done
  "$JAVA_HOME/bin/javac" "${opened[@]}" -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xms512m -J-Xmx3g \
    --release 25 -encoding UTF-8 -proc:none -implicit:none -Werror -d "$LINT/$1" "@$LINT/class-path" \
    -XDcompilePolicy=simple --should-stop=ifError=FLOW --processor-path "$(cat "$LINT/plug-ins")" \
    "$ERROR_PRONE $2" "@$files" >&2 7<&-
}
