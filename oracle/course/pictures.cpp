#include "oracle/course/pictures.hpp"

#include <fmt/core.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "oracle/input/program_root.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

std::string in_base64(std::string_view bytes) {
  using namespace boost::archive::iterators;
  using Digits = base64_from_binary<transform_width<const char*, 6, 8>>;
  std::string text{Digits{bytes.data()}, Digits{bytes.data() + bytes.size()}};
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace

std::string picture_url(const InputRequest& lesson, std::string_view link) {
  const std::string extension = extension_of(link);
  if (!is_one_of(extension, {".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"}) || link.starts_with('/')) return {};
  const ProgramRoot root = find_program_root(lesson);
  const std::string path = (std::filesystem::path{root.path}.parent_path() / link).lexically_normal().generic_string();
  const std::optional<ProgramFiles::Entry> file = root.files->stat(path);
  if (!file || file->is_folder) return {};
  const std::string type = extension == ".svg" ? "svg+xml" : (extension == ".jpg" ? "jpeg" : extension.substr(1));
  return fmt::format("data:image/{};base64,{}", type, in_base64(root.files->read(path)));
}

}  // namespace tickwise
