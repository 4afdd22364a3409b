#include "sim/core/site.hpp"

namespace tickwise {

std::string to_string(const Site& site) {
  std::string text = site.file;
  if (site.line != 0) text += ":" + std::to_string(site.line);
  if (site.line != 0 && site.column != 0) text += ":" + std::to_string(site.column);
  return text;
}

std::string_view package_of(std::string_view file) {
  constexpr std::string_view folder = "node_modules/";
  const std::size_t at = file.rfind(folder);
  if (at == std::string_view::npos || (at != 0 && file[at - 1] != '/')) return {};
  file.remove_prefix(at + folder.size());
  return file.substr(0, file.find('/', file.starts_with('@') ? file.find('/') + 1 : 0));
}

}  // namespace tickwise
