# shellcheck shell=bash
# What Plinth needs from the machine: Debian packages, Maven and Node.

say() { printf 'plinth: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 2
}

have() { command -v "$1" >/dev/null; }

has_library() { [[ $(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) == *"$1"* ]]; }

# Whether the Vulkan loader would find a manifest, such as 'icd.d/*.json', in its usual folders.
has_vulkan_manifest() {
  local folders folder
  IFS=: read -r -a folders <<<"/etc:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}"
  for folder in "${folders[@]}"; do
    compgen -G "$folder/vulkan/$1" >/dev/null && return
  done
  return 1
}

# Prints the packages that drawing lacks. Elsewhere than on Linux, Vulkan ships with Plinth.
missing_for_drawing() {
  [[ $OSTYPE == linux* ]] || return 0
  has_library libvulkan.so.1 || echo libvulkan1
  [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || has_vulkan_manifest 'icd.d/*.json' ||
    echo mesa-vulkan-drivers
}

# Prints the packages that WebRTC's native library lacks, which it links even on a server.
missing_for_livekit() {
  [[ $OSTYPE == linux* ]] || return 0
  # One listing for all, since ./plinth asks at each launch.
  local known pair
  known=$(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) || true
  for pair in pulse.so.0=pulse0 udev.so.1=udev1 dbus-1.so.3=dbus-1-3 gio-2.0.so.0=glib2.0-0 \
    gbm.so.1=gbm1 drm.so.2=drm2 X11.so.6=x11-6 Xcomposite.so.1=xcomposite1 Xdamage.so.1=xdamage1 \
    Xext.so.6=xext6 Xfixes.so.3=xfixes3 Xrandr.so.2=xrandr2 Xtst.so.6=xtst6; do
    [[ $known == *"lib${pair%=*} "* ]] || echo "lib${pair#*=}"
  done
}

missing_for_playing() {
  missing_for_drawing
  missing_for_livekit
}

missing_for_tests() {
  missing_for_playing
  has_vulkan_manifest 'icd.d/lvp_icd*.json' || echo mesa-vulkan-drivers
  has_vulkan_manifest 'explicit_layer.d/VkLayer_khronos_validation.json' || echo vulkan-validationlayers
  have Xvfb || echo xvfb
  have xauth || echo xauth
  have xdotool || echo xdotool
  have chromium || echo chromium
  have xdg-mime || echo xdg-utils
  has_library libenet.so.7 || echo libenet7
}

# Takes package names separated by white space. Installs them as root, offers sudo on a terminal,
# and otherwise names them in one line and fails.
install_packages() {
  [[ -n $1 ]] || return 0
  local packages answer as_root=()
  read -r -d '' -a packages < <(sort -u <<<"$1") || true
  if have apt-get && [[ $(id -u) != 0 && -t 0 && -t 2 ]] && have sudo; then
    read -r -p "plinth: install ${packages[*]} with sudo? [Y/n] " answer || answer=n
    [[ $answer == [nN]* ]] || as_root=(sudo)
  fi
  if have apt-get && [[ $(id -u) == 0 || ${#as_root[@]} != 0 ]]; then
    say "installing ${packages[*]}"
    local apt=(${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive
      apt-get -qq -o DPkg::Lock::Timeout=300)
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${packages[@]}" </dev/null >&2 && return
  fi
  say "system packages are missing; on Debian: sudo apt-get install ${packages[*]}"
  return 1
}

need_maven() {
  have mvn || install_packages maven || exit 2
}

need_node() {
  if ! have npm || ! [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] ||
    ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] < 20011)); then
    die "Node 20.11 or later, with npm, was not found on PATH."
  fi
}
