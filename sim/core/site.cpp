#include "sim/core/site.hpp"

namespace tickwise {

std::string to_string(const Site& site) {
  std::string text = site.file;
  if (site.line != 0) text += ":" + std::to_string(site.line);
  if (site.line != 0 && site.column != 0) text += ":" + std::to_string(site.column);
  return text;
}

}  // namespace tickwise
