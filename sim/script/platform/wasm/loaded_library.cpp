#include "sim/script/platform/wasm/loaded_library.hpp"

#include <emscripten/em_js.h>

#include <map>
#include <memory>

#include "sim/script/node/library.hpp"
#include "sim/script/platform/wasm/library_pack.hpp"

// clang-format off
/// The loader's `library` gives the bytes of a pack, or undefined.
EM_JS(int, tickwise_pack_size, (int major), { return (Module["pack"] = Module["library"](major))?.length ?? -1; })
EM_JS(void, tickwise_copy_pack, (char* target), { HEAPU8.set(Module["pack"], target >>> 0); delete Module["pack"]; })
// clang-format on

namespace tickwise {
namespace {

struct LoadedLibrary {
  std::unique_ptr<char[]> pack;
  std::vector<BuiltinModule> modules;
};

LoadedLibrary load_library(int major) {
  const int size = tickwise_pack_size(major);
  if (size < 0) throw LibraryWanted{major};
  LoadedLibrary library{std::make_unique_for_overwrite<char[]>(size)};
  tickwise_copy_pack(library.pack.get());
  library.modules = unpack_library({library.pack.get(), static_cast<std::size_t>(size)});
  return library;
}

}  // namespace

std::span<const BuiltinModule> node_library(int major) {
  static std::map<int, LoadedLibrary> libraries;
  if (!libraries.contains(major)) libraries.emplace(major, load_library(major));
  return libraries.at(major).modules;
}

}  // namespace tickwise
