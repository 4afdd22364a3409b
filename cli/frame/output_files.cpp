#include "cli/frame/output_files.hpp"

#include <fmt/core.h>

#include "oracle/course/collection.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/lesson.hpp"
#include "oracle/text/words.hpp"
#include "reports/page/site.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

void refuse_the_input(const std::string& path, const Source& source) {
  if (std::error_code missing; !std::filesystem::equivalent(path, source.name(), missing)) return;
  throw InputError(Site{path}, "this is the input, which would be lost; give -o another file");
}

}  // namespace

void check_code_path(const std::string& path, const Export& code, const Source& source) {
  refuse_the_input(path, source);
  const std::string extension = extension_of(path);
  const bool fits = extension == code.extension() || (code.form == Export::Form::script && extension == ".cjs");
  if (fits || !input_kind_of(path)) return;
  throw InputError(Site{path},
                   fmt::format("this code runs as it should only in a {} file; rename it", code.extension()));
}

void check_page_path(const std::string& path, const Source& source) {
  refuse_the_input(path, source);
  if (input_kind_of(path).value_or(InputKind::html) == InputKind::html && !is_lesson(path)) return;
  throw InputError(Site{path}, "this is the name of a program or a lesson; give -o an .html file");
}

void check_xml_path(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  if (extension_of(path) == ".xml" && !std::filesystem::is_symlink(path, ignored)) return;
  if (const std::string old = read_file(path); old.empty() || old.starts_with("<?xml")) return;
  throw InputError(Site{path}, "--junit would replace this file, which is not XML; name another, such as report.xml");
}

void prepare_page_folder(const std::filesystem::path& folder, const std::vector<std::string>& names) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(Site{folder.string()}, "cannot make this folder: " + error.message());
  for (const std::string& name : names) {
    const std::filesystem::path file = folder / name;
    refuse_link(file);
    if (!std::filesystem::exists(file) || has_part(read_file(file, SIZE_MAX / 2), written_page_mark)) continue;
    throw InputError(Site{file.string()},
                     "Tickwise did not write this file and will not replace it; choose another folder");
  }
}

void remove_stale_pages(const std::filesystem::path& folder, const std::set<std::string>& kept) {
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator{folder}) {
    const std::filesystem::path& file = entry.path();
    if (file.extension() != ".html" || kept.contains(file.filename()) || entry.is_symlink()) continue;
    if (entry.is_regular_file() && is_site_page(read_file(file, SIZE_MAX / 2))) std::filesystem::remove(file);
  }
}

void write_file_and_folders(const std::filesystem::path& path, std::string_view contents) {
  std::error_code ignored;  // Writing the file reports it.
  std::filesystem::create_directories(path.parent_path(), ignored);
  write_file(path, contents);
}

}  // namespace tickwise
