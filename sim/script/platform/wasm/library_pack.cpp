#include "sim/script/platform/wasm/library_pack.hpp"

#include <charconv>

#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

std::string_view take_field(std::string_view& pack) {
  const std::size_t line_end = pack.find('\n');
  std::size_t size = 0;
  if (line_end != std::string_view::npos) std::from_chars(pack.data(), pack.data() + line_end, size);
  if (size == 0 || size >= pack.size() - line_end) throw InputError("the file of Node's library is damaged");
  const std::string_view field = pack.substr(line_end + 1, size);
  pack.remove_prefix(line_end + 1 + size);
  return field;
}

}  // namespace

std::string pack_library(std::span<const BuiltinModule> modules) {
  std::string pack;
  for (const BuiltinModule& module : modules) {
    for (const std::string_view field : {module.name, module.bytecode})
      pack.append(std::to_string(field.size())).append("\n").append(field);
  }
  return pack;
}

std::vector<BuiltinModule> unpack_library(std::string_view pack) {
  std::vector<BuiltinModule> modules;
  while (!pack.empty()) modules.push_back({.name = take_field(pack), .bytecode = take_field(pack)});
  return modules;
}

}  // namespace tickwise
