# shellcheck shell=bash
# The benchmarks of ./verify --bench. Needs tools/build.sh.

BENCHMARKS=integration-tests/src/test/java/dev/plinth/bench
MICROBENCHMARKS=bundles/kernel/src/test/java/dev/plinth/kernel/bench

# Prints the name of each benchmark: its class's, less the suffix.
benchmark_names() {
  local file
  for file in "$BENCHMARKS"/*Benchmark.java "$MICROBENCHMARKS"/*Benchmark.java; do
    file=${file##*/}
    echo "${file%Benchmark.java}"
  done
}

require_benchmarks() {
  local name
  for name; do
    [[ $name != -- ]] || break
    [[ -f $BENCHMARKS/${name}Benchmark.java || -f $MICROBENCHMARKS/${name}Benchmark.java ]] ||
      die "there is no benchmark $name. There are: $(benchmark_names | xargs)"
  done
}

# Runs the named benchmarks, or all, and hands them what follows "--". Fails if one misses its target.
run_benchmarks() {
  local name names=() status=0
  while (($#)) && [[ $1 != -- ]]; do
    names+=("$1")
    shift
  done
  # shellcheck disable=SC2207 # Class names hold no spaces.
  ((${#names[@]})) || names=($(benchmark_names))
  say "building the benchmarks"
  maven_with_dist package dependency:build-classpath -DskipTests -Dmdep.outputFile=target/test.classpath ||
    die "the build failed; its log is $PWD/$MAVEN_LOG"
  for name in "${names[@]}"; do
    printf '\n== %s\n' "$name"
    if [[ -f $BENCHMARKS/${name}Benchmark.java ]]; then
      run_benchmark "$name" "${@:2}" || status=1
    else
      run_microbenchmark "$name" || status=1
    fi
  done
  return "$status"
}

run_benchmark() {
  local target=$PWD/integration-tests/target lib=$PWD/$DIST/lib
  "$JAVA_HOME/bin/java" "@$lib/jvm.options" \
    "--module-path=$lib/graal" "--upgrade-module-path=$lib/jit" "-Dplinth.root=$PWD" \
    -cp "$target/test-classes:$target/classes:$(<"$target/test.classpath")" "dev.plinth.bench.${1}Benchmark" "${@:2}"
}

# JMH's harness is generated here, so that the ordinary build needs no annotation processing.
run_microbenchmark() {
  local target=bundles/kernel/target classpath
  classpath=$target/classes:$(<"$target/test.classpath")
  rm -rf "$target/jmh"
  "$JAVA_HOME/bin/javac" -proc:full -cp "$classpath" -d "$target/jmh" "$MICROBENCHMARKS/${1}Benchmark.java" &&
    "$JAVA_HOME/bin/java" --sun-misc-unsafe-memory-access=allow -cp "$target/jmh:$classpath" org.openjdk.jmh.Main \
      -foe true -f 1 -wi 3 -w 1 -i 5 -r 1 -prof gc -v SILENT -rf text -rff "$target/jmh/results.txt" &&
    grep -v -e 'gc.count' -e 'gc.time' -e 'gc.alloc.rate ' "$target/jmh/results.txt"
}
