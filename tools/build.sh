# shellcheck shell=bash
# Brings a checkout up to date, for ./plinth and ./verify. Call these from its root.

# shellcheck source=tools/system.sh
. tools/system.sh
# shellcheck source=launcher/src/main/sh/find-jdk.sh
. launcher/src/main/sh/find-jdk.sh

DIST=launcher/target/dist
SHOWCASE=examples/showcase
MAVEN_LOG=target/maven.log

# The assembly deletes files that it does not know, so a build by plain Maven voids this stamp.
DIST_STAMP=$DIST/.sources
SHOWCASE_STAMP=$SHOWCASE/bin/.sources

# One checksum of the names and contents of the files that these arguments make find select.
checksum() {
  find "$@" -type f -exec cksum {} + | LC_ALL=C sort | cksum
}

dist_sources() {
  checksum pom.xml bnd.bnd package-lock.json LICENSE cnf kernel-api bundles modules renderer-vulkan launcher test-kit \
    \( -name target ! -path '*/src/*' -o -path '*/src/test' \) -prune -o
}

dist_files() {
  find "$DIST" -type f ! -path "$DIST_STAMP" | LC_ALL=C sort | cksum
}

dist_is_fresh() {
  [[ -f $DIST_STAMP && $(<"$DIST_STAMP") == "$(dist_sources) $(dist_files)" ]]
}

showcase_sources() {
  checksum package-lock.json tools/sdk.mjs "$SHOWCASE" \
    \( -path "$SHOWCASE/bin" -o -name node_modules -o -name main.crdt \) -prune -o
}

showcase_is_fresh() {
  [[ -f $SHOWCASE/bin/index.js && -f $SHOWCASE_STAMP && $(<"$SHOWCASE_STAMP") == "$(showcase_sources)" ]]
}

# Keeps other builds out of the checkout until this shell ends. macOS has no flock, and no lock.
lock_checkout() {
  have flock || return 0
  exec 7<.
  if ! flock --nonblock 7; then
    say "waiting for another build of this checkout"
    flock 7
  fi
}

fetch_npm_packages() {
  need_node
  # npm writes this file last.
  [[ package-lock.json -nt node_modules/.package-lock.json ]] || return 0
  say "fetching npm packages"
  npm ci --include=dev --loglevel=error </dev/null >&2 7<&- || die "npm could not fetch the packages."
}

# Runs Maven with its whole output in MAVEN_LOG, and its progress and errors on standard error.
maven() {
  mkdir -p target
  mvn --batch-mode "$@" </dev/null 2>&1 7<&- | tee "$MAVEN_LOG" | maven_progress >&2
}

maven_progress() {
  local line module='' downloads=0 epilogue='' threads=''
  while IFS= read -r line; do
    case $line in
      '[INFO] Using the MultiThreadedBuilder'*) threads=yes ;;
      '[INFO] Building '*'/'*']')
        read -r _ _ module _ <<<"$line" && module="${line##* } $module"
        [[ -z $threads ]] || echo "  $module"
        ;;
      # With threads, these lines do not say whose they are.
      '[INFO] Compiling '*'/classes') [[ -n $threads ]] || echo "  $module: compiling" ;;
      '[INFO] Compiling '*) [[ -n $threads ]] || echo "  $module: compiling its tests" ;;
      '[INFO] Downloaded from '*) ((downloads++ % 50)) || echo "  fetching Maven packages: file $downloads" ;;
      *'] Tests run: '*' -- in '*) echo "  ${line##* -- in }: ${line#*] }" | sed 's/ -- in .*//' ;;
      '[ERROR] To see the full stack trace'*) epilogue=yes ;;
      '[ERROR] ' | '[ERROR] -> [Help'*) ;;
      '[ERROR] '* | '[WARNING] '*'.java:'*) [[ -n $epilogue ]] || echo "$line" ;;
    esac
  done
}

# Runs Maven with these arguments, which must reach the test kit's package phase.
maven_with_dist() {
  local sources
  # Taken first, so that a file saved during the build counts as a change.
  sources=$(dist_sources)
  rm -f "$DIST_STAMP"
  maven "$@" || return
  echo "$sources $(dist_files)" >"$DIST_STAMP"
}

build_dist() {
  dist_is_fresh && return
  need_maven
  fetch_npm_packages
  say "building the engine"
  maven_with_dist package --projects test-kit --also-make -Dmaven.test.skip ||
    die "the build failed; its log is $PWD/$MAVEN_LOG"
}

build_showcase() {
  showcase_is_fresh && return
  local sources
  fetch_npm_packages
  say "building the showcase"
  sources=$(showcase_sources)
  rm -f "$SHOWCASE_STAMP"
  node tools/build-scene.mjs "$SHOWCASE" </dev/null >&2 7<&- || exit 2
  echo "$sources" >"$SHOWCASE_STAMP"
}
