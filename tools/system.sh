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

missing_for_tests() {
  missing_for_drawing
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
