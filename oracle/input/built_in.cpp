#include "oracle/input/built_in.hpp"

#include "oracle/input/lone_text.hpp"
#include "oracle/system/embedded_file.hpp"

namespace tickwise {

std::span<const EmbeddedFile> catalogue_files();

std::string_view built_in_text(std::string_view file) { return embedded_text(catalogue_files(), file); }

std::string_view built_in_name(std::string_view file) { return file.substr(0, file.find('.')); }

std::vector<std::string_view> built_in_names() {
  std::vector<std::string_view> names;
  for (const EmbeddedFile& file : catalogue_files()) {
    if (input_kind_of(file.name)) names.push_back(built_in_name(file.name));
  }
  return names;
}

std::unique_ptr<Source> built_in_source(std::string_view name, const Environment& environment) {
  for (const auto& [file, text] : catalogue_files()) {
    const std::optional<InputKind> kind = built_in_name(file) == name ? input_kind_of(file) : std::nullopt;
    if (kind) return lone_source(std::string{file}, std::string{text}, *kind, environment);
  }
  return nullptr;
}

}  // namespace tickwise
