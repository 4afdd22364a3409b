# shellcheck shell=bash
# Building for WebAssembly, into build-wasm/. It follows setup.sh.
# shellcheck disable=SC2154 # setup.sh sets root and jobs.

emscripten_version=4.0.9
emscripten_prefix=${TICKWISE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tickwise}/emscripten-$emscripten_version

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

can_build_wasm() { [[ -n ${EMSDK:-} || -f $emscripten_prefix/.complete ]] || find_conda >/dev/null; }

# Sets `emscripten` to the folder of emcc. It comes from conda-forge, unless EMSDK names an emsdk that has it.
require_emscripten() {
  if ! can_build_wasm; then
    say "this takes Emscripten $emscripten_version. Put micromamba, mamba or conda on PATH, and it is fetched from conda-forge;"
    say "or install and activate it with emsdk, and set EMSDK to that folder."
    exit 2
  fi
  if [[ -n ${EMSDK:-} ]]; then
    emscripten=$EMSDK/upstream/emscripten
    [[ -x $emscripten/emcc ]] || { say "EMSDK is $EMSDK, which has no upstream/emscripten/emcc" && exit 2; }
    return
  fi
  if [[ ! -f $emscripten_prefix/.complete ]]; then
    say "installing Emscripten $emscripten_version from conda-forge into $emscripten_prefix"
    rm -rf "$emscripten_prefix"
    quietly "$(find_conda)" create --yes --prefix "$emscripten_prefix" --override-channels --channel conda-forge \
      "emscripten=$emscripten_version" || exit 2
    touch "$emscripten_prefix/.complete"
  fi
  emscripten=$emscripten_prefix/lib/emscripten-$emscripten_version
  export EMSDK_PYTHON=$emscripten_prefix/bin/python3
}

# build_wasm TARGET [CMAKE_OPTION...]: the C++ is built for size, since each start compiles what it calls.
build_wasm() {
  require_emscripten
  require_packages build
  [[ -f $root/build-wasm/build.ninja ]] || say "building into $root/build-wasm; the first time takes about five minutes"
  cmake -S "$root" -B "$root/build-wasm" -G Ninja --toolchain "$emscripten/cmake/Modules/Platform/Emscripten.cmake" \
    -DTICKWISE_JAVASCRIPT=ON -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DCMAKE_CXX_FLAGS_RELEASE='-Os -DNDEBUG' \
    "${@:2}" >/dev/null </dev/null || exit 2
  quietly cmake --build "$root/build-wasm" --parallel "$jobs" --target "$1" || exit 2
}

# build_wasm_program [CMAKE_OPTION...]: puts it where the npm package looks for it.
build_wasm_program() {
  build_wasm tickwise "$@"
  rm -rf "$root/packaging/npm/wasm/built"
  quietly cmake --install "$root/build-wasm" --prefix "$root/packaging/npm/wasm/built" || exit 2
}
