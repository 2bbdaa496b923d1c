# shellcheck shell=bash
# The long runs of ./verify --soak and --fuzz. Needs tools/build.sh and tools/checks.sh.

# Takes what the number is, the number, and the most that it may be.
require_number() {
  if [[ ! $2 =~ ^[0-9]{1,9}$ ]] || ((10#$2 > $3)); then
    die "$1 must be a whole number of at most $3, not \"$2\"."
  fi
}

# Takes the minutes and the seed.
run_soak() {
  local target=$PWD/integration-tests/target
  [[ -d /proc/self/task ]] || die "the soak reads /proc, and so runs on Linux only."
  say "building the soak"
  maven_with_dist package dependency:build-classpath -DskipTests -Dmdep.outputFile=target/test.classpath ||
    die "the build failed; its log is $PWD/$MAVEN_LOG"
  "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "-Dplinth.root=$PWD" \
    -cp "$target/test-classes:$target/classes:$(<"$target/test.classpath")" dev.plinth.soak.Soak "$@"
}

# Prints the name of each test class that has a fuzz test.
fuzz_test_names() {
  test_sources . | xargs grep -l '@FuzzTest' | sed 's|.*/||; s|\.java$||'
}
