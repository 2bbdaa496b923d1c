# shellcheck shell=bash

# Whether a folder holds JDK 25. Reading its release file is far quicker than starting it.
is_jdk_25() {
  [[ -x $1/bin/java && -r $1/release && $(<"$1/release") =~ JAVA_VERSION=\"25[.\"] ]]
}

# Java reads file names in the locale's encoding, which in a bare container is ASCII.
prefer_utf8_to_ascii() {
  case $(locale charmap 2>/dev/null) in
    '' | ANSI_X3.4-1968) export LC_ALL=C.UTF-8 ;;
  esac
}

# Exports JAVA_HOME as a JDK 25, the only version that the Graal compiler jar fits, or exits.
find_jdk() {
  local home java
  prefer_utf8_to_ascii
  is_jdk_25 "${JAVA_HOME:-}" && export JAVA_HOME && return
  java=$(readlink -f -- "$(command -v java)") || true
  for home in "${java%/bin/java}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    is_jdk_25 "$home" && export JAVA_HOME=$home && return
  done
  echo "plinth: JDK 25 was not found. Install it, or set JAVA_HOME to its folder." >&2
  exit 2
}
