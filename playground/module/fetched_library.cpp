#include "playground/module/fetched_library.hpp"

#include <map>

#include "playground/module/library_pack.hpp"
#include "sim/script/node/library.hpp"

namespace tickwise {
namespace {

std::map<int, std::vector<BuiltinModule>>& added_libraries() {
  static std::map<int, std::vector<BuiltinModule>> libraries;
  return libraries;
}

}  // namespace

void add_library(int major, std::string_view pack) { added_libraries().try_emplace(major, unpack_library(pack)); }

std::span<const BuiltinModule> node_library(int major) {
  const auto found = added_libraries().find(major);
  if (found == added_libraries().end()) throw LibraryWanted{major};
  return found->second;
}

}  // namespace tickwise
