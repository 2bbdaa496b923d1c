# shellcheck shell=bash
# Makes the archive of ./verify --dist. Needs tools/build.sh, and a built distribution.

archive_name() {
  local version system
  version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
  system=$(uname -s | tr '[:upper:]' '[:lower:]')
  [[ $system != *_nt-* ]] || system=windows
  echo "plinth-$version-$system-$(uname -m)"
}

# Fills a new folder with all that the archive holds.
stage_archive() {
  say "listing the licences"
  rm -rf target/licenses
  maven initialize -Plicenses --projects launcher --also-make ||
    die "the licences could not be listed; the log is $PWD/$MAVEN_LOG"
  mkdir -p "$1/modules"
  # The JVM uses a cache only in the folder where it was made.
  copy_into "$1" --exclude=./runtime/aot -C "$DIST" .
  copy_into "$1" -C target licenses
  copy_into "$1" README.md docs examples
}

# Takes a folder, then tar's names for what to copy there.
copy_into() {
  tar -cf - --exclude=.sources --exclude=target --exclude=node_modules "${@:2}" | tar -xf - -C "$1"
}

# Prints the archive's path.
pack_archive() {
  local name stage=launcher/target/archive
  name=$(archive_name)
  rm -rf "$stage"
  stage_archive "$stage/$name"
  say "packing $name"
  # Whoever unpacks it as root keeps these modes, so the builder's umask must not show.
  chmod -R u+w,go-w,a+rX "$stage"
  tar -czf "$stage/partial" -C "$stage" "$name"
  mv "$stage/partial" "launcher/target/$name.tar.gz"
  rm -rf "$stage"
  echo "$PWD/launcher/target/$name.tar.gz"
}
