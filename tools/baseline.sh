# shellcheck shell=bash
# ./verify --baseline: records kernel-api as released. Needs tools/build.sh and a built distribution.

COMPATIBILITY_SOURCES=integration-tests/src/test/java/dev/plinth/it/compatibility

record_baseline() {
  local version project=target/lighthouse
  version=$(sed -n 's/^Bundle-Version: //p' kernel-api/bnd.bnd)
  "$JAVA_HOME/bin/java" "$COMPATIBILITY_SOURCES/Signatures.java" \
    "$DIST/bundles/dev.plinth.kernel-api.jar" compatibility/kernel-api.jar.gz

  # Built as its author would build it, so that it asks for the same ranges of versions.
  rm -rf "$project"
  mkdir -p "$project/src/main/java"
  cp "$COMPATIBILITY_SOURCES"/module/*.java "$project/src/main/java"
  echo "<project><artifactId>com.example.lighthouse</artifactId><version>$version</version></project>" >"$project/pom.xml"
  printf '%s\n' '-noextraheaders: true' '-reproducible: true' >"$project/bnd.bnd"
  PLINTH_HOME=$project/home "$DIST/bin/plinth" module build "$project" --offline >&2
  cp "$project/target/com.example.lighthouse.jar" "compatibility/lighthouse-$version.jar"
  say "recorded kernel-api $version in compatibility"
}
