# shellcheck shell=bash
# The lints and test runs of ./verify, and their tally. Needs tools/build.sh.

passed=0 skipped=0 failures=()

# Makes the tally the last line, and the exit status, however the script ends.
count_until_exit() {
  trap 'print_tally $?' EXIT
  trap 'exit 130' INT TERM
}

print_tally() {
  (($1 == 0)) || failures+=("./verify stopped early")
  ((${#failures[@]} == 0)) || printf 'FAILED: %s\n' "${failures[@]}"
  printf '%d passed, %d failed' "$passed" "${#failures[@]}"
  ((skipped == 0)) || printf ', %d skipped' "$skipped"
  echo
  exit $((${#failures[@]} > 0))
}

# Runs a named command, which counts as one test.
check() {
  say "checking: $1"
  if "${@:2}"; then passed=$((passed + 1)); else failures+=("$1"); fi
}

require_folders() {
  local folder
  for folder; do
    [[ -d $folder ]] || die "the checkout has no folder $folder"
  done
}

joined() {
  local IFS=,
  echo "$*"
}

lint() {
  check ShellCheck lint_shell
  check ESLint eslint --max-warnings=0 "$@"
  local project
  for project in cnf/tsconfig.*.json; do
    check "tsc $project" node node_modules/typescript/bin/tsc --project "$project"
  done
  check "Spotless (./verify --format mends it)" spotless check "$@"
  check "Error Prone and NullAway" lint_java "$@"
}

lint_shell() {
  have shellcheck || install_packages shellcheck || return
  shellcheck --external-sources plinth verify .ci/run tools/*.sh launcher/src/main/sh/*
}

eslint() {
  node node_modules/eslint/bin/eslint.js --config cnf/eslint.config.mjs --no-error-on-unmatched-pattern "$@"
}

# Takes check or apply, then the folders to keep to.
spotless() {
  local folder patterns=()
  for folder in "${@:2}"; do
    folder=${folder#./}
    patterns+=(".*/\\Q${folder%/}\\E/.*")
  done
  maven --non-recursive "spotless:$1" ${patterns[@]+"-DspotlessFiles=$(joined "${patterns[@]}")"}
}

# Prints the test sources that a folder holds, or that have a class's name.
test_sources() {
  local from=. name=${1%%#*}.java
  [[ ! -d $1 ]] || from=./${1#./} name='*Test.java'
  find "${from%/}" \( -name node_modules -o -name target -o -name .git \) -prune -o \
    -path '*/src/test/java/*' -name "$name" -print
}

# Sets test_modules and test_patterns from ./verify's arguments.
select_tests() {
  local argument files file method
  test_modules=() test_patterns=()
  for argument; do
    files=$(test_sources "$argument")
    [[ -n $files ]] || die "$argument is neither a test class nor a folder with tests."
    method=''
    [[ $argument != *'#'* ]] || method=#${argument#*#}
    while IFS= read -r file; do
      file=${file#./}
      test_modules+=("${file%%/src/test/java/*}")
      test_patterns+=("${file#*/src/test/java/}$method")
    done <<<"$files"
  done
}

# Takes further arguments for Maven.
run_selected_tests() {
  local run=maven
  install_packages "$(missing_for_tests)" || true
  [[ " ${test_modules[*]} " != *' integration-tests '* ]] || run=maven_with_dist
  run_tests "$run" package --also-make "--projects=$(joined "${test_modules[@]}")" \
    "-Dtest=$(joined "${test_patterns[@]}")" -Dsurefire.failIfNoSpecifiedTests=false "$@"
}

# Runs a Maven command to its end, and counts the tests in Surefire's reports.
run_tests() {
  local outcome name ran=''
  say "building and testing; the log is $MAVEN_LOG"
  surefire_reports -delete
  "$@" -Dmaven.test.failure.ignore || failures+=("the build")
  # Surefire ignores this along with failed tests, and writes no report of it.
  ! grep -q '^\[ERROR\] There was a timeout in the fork' "$MAVEN_LOG" || failures+=("the tests' time limit")
  while read -r outcome name; do
    ran=yes
    case $outcome in
      passed) passed=$((passed + 1)) ;;
      skipped) skipped=$((skipped + 1)) ;;
      *) failures+=("$name") ;;
    esac
  done < <(surefire_reports -exec awk -f tools/outcomes.awk {} +)
  [[ -n $ran || ${#failures[@]} != 0 ]] || failures+=("no test ran")
}

surefire_reports() {
  find fuzz-kit kernel-api bundles modules renderer-vulkan launcher test-kit integration-tests \
    -path '*/target/surefire-reports/TEST-*.xml' "$@"
}
