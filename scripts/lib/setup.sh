# shellcheck shell=bash
# What the scripts share: installing packages and building. All of it keeps off standard input and output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
may_install=true
needs_javascript=true
# The build reads it from other folders than this one.
[[ ${TICKWISE_QUICKJS_SOURCE:-/} == /* ]] || export TICKWISE_QUICKJS_SOURCE=$PWD/$TICKWISE_QUICKJS_SOURCE

say() { printf 'tickwise: %s\n' "$*" >&2; }

# is_present PACKAGE PROBE: a row of packages.txt.
is_present() {
  if [[ $2 != '<'* ]]; then
    command -v "$2" >/dev/null
  elif [[ $1 == libboost-test-dev ]] && command -v dpkg-query >/dev/null && [[ -d /usr/include/boost ]]; then
    # Debian puts this library's headers in another package than its code.
    compgen -G '/usr/lib/*/libboost_unit_test_framework.so' >/dev/null
  else
    printf '#if !__has_include(%s)\n#error\n#endif\n' "$2" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
  fi
}

# require_packages PURPOSE: installs what packages.txt lists for that purpose, or says what to install.
require_packages() {
  local purpose package probe missing=() as_root=()
  while read -r purpose package probe; do
    if [[ $purpose == "$1" ]] && ! is_present "$package" "$probe"; then missing+=("$package"); fi
  done <"$root/scripts/lib/packages.txt"
  ((${#missing[@]} != 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  if ! $may_install || ! command -v apt-get >/dev/null || { ((EUID != 0)) && ! command -v sudo >/dev/null; }; then
    say "install these packages (the names are Debian's), then try again: ${missing[*]}"
    exit 2
  fi
  say "installing ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=120 -qq)
  quietly "${apt[@]}" update || true # The lists at hand may still do.
  quietly "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" || exit 2
}

# require_node_modules FOLDER: installs the packages of its lock file.
require_node_modules() (
  cd "$1" || exit 2
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || quietly npm ci --ignore-scripts --no-audit --no-fund
)

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return 0
  printf '%s\n' "$output" >&2
  return 1
}

# configure [CMAKE_OPTION...]: sets up build/, and passes on what CMake warns of, such as a part that is left out.
configure() {
  local fresh=()
  [[ -f $root/build/CMakeCache.txt ]] || fresh=(-G Ninja)
  cmake -S "$root" -B "$root/build" "${fresh[@]}" "$@" >/dev/null </dev/null || exit 2
  touch "$root/build/.configured"
}

# compile TARGET: shows progress on a terminal.
compile() {
  local command=(cmake --build "$root/build" --parallel "$jobs" --target "$1")
  if [[ -t 2 && ! -x $root/build/tickwise ]]; then
    "${command[@]}" >&2 </dev/null || exit 2
  else
    quietly "${command[@]}" || exit 2
  fi
}

# Whether the build went without JavaScript, though it was wanted. What was missing may be there by now.
lacks_javascript() {
  local cache=$root/build/CMakeCache.txt
  grep -qx 'TICKWISE_HAS_JAVASCRIPT:INTERNAL=OFF' "$cache" && grep -qx 'TICKWISE_JAVASCRIPT:STRING=AUTO' "$cache"
}

# Trying for the engine can mean a long wait for the network, so a command that can do without waits once an hour at most.
should_try_for_javascript() {
  lacks_javascript || return 1
  $needs_javascript || [[ -n ${TICKWISE_QUICKJS_SOURCE:-} || -z $(find "$root/build/.configured" -mmin -60 2>/dev/null) ]]
}

# build_release TARGET [CMAKE_OPTION...]: brings the target up to date, one process at a time.
build_release() (
  mkdir -p "$root/build"
  exec 9>"$root/build/.lock"
  if command -v flock >/dev/null; then flock 9; fi
  if [[ ! -x $root/build/tickwise ]]; then
    require_packages build
    say "building into $root/build; the first time takes a few minutes"
    configure -DTICKWISE_TESTS=OFF "${@:2}"
  elif (($# > 1)) || should_try_for_javascript; then
    configure "${@:2}"
  fi
  compile "$1"
)
