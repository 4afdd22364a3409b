#include "oracle/input/program_root.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "oracle/input/typescript.hpp"
#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

/// Whether `path` is under `folder` with no dot-name in between. Neither has links in it.
bool visible_from(const fs::path& folder, const fs::path& path) {
  // A path that leads out of the folder starts with "..", which is a dot-name too.
  return path == folder || std::ranges::none_of(path.lexically_relative(folder), is_dot_name);
}

class FilesOnDisk final : public ProgramFiles {
 public:
  FilesOnDisk(fs::path root, std::size_t max_bytes) : root_(std::move(root)), max_bytes_(max_bytes) {}

  std::optional<Entry> stat(std::string_view path) const override {
    std::error_code error;
    const fs::path real = fs::canonical(root_ / path, error);
    if (error || path.find('\0') != std::string_view::npos || !visible_from(root_, real)) return std::nullopt;
    const fs::file_status status = fs::status(real, error);
    if (fs::is_directory(status)) return Entry{.is_folder = true};
    if (!fs::is_regular_file(status)) return std::nullopt;  // Reading a pipe or a device might never end.
    return Entry{.size = fs::file_size(real, error)};
  }

  std::string read(std::string_view path) const override { return read_file(root_ / path, max_bytes_); }

  std::vector<std::string> list(std::string_view path) const override {
    std::vector<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{root_ / path, ignored}) {
      const fs::path name = entry.path().filename();
      if (!is_dot_name(name) && stat((path / name).native())) names.push_back(name);
    }
    return names;
  }

 private:
  fs::path root_;
  std::size_t max_bytes_;
};

/// Where the program really lies. One that comes through a pipe lies in the working directory.
fs::path real_place(const InputRequest& request) {
  std::error_code error;
  if (request.path != standard_input_path && fs::is_regular_file(request.path, error)) {
    return fs::canonical(request.path);
  }
  return fs::current_path() / "[stdin]";
}

fs::path usual_root(const fs::path& own_folder) {
  std::error_code ignored;
  for (fs::path folder = own_folder;; folder = folder.parent_path()) {
    if (fs::exists(folder / "package.json", ignored)) return folder;
    if (!folder.has_relative_path() || is_dot_name(folder.filename())) return own_folder;
  }
}

fs::path requested_root(const InputRequest& request, const fs::path& own_folder) {
  std::error_code error;
  fs::path root = fs::canonical(*request.root, error);
  if (error) throw InputError(fmt::format("--root: cannot open {}: {}", request.root->string(), error.message()));
  if (visible_from(root, own_folder)) return root;
  throw InputError(
      fmt::format("--root: {} must lie in {}, and in none of its dot-folders", request.path, request.root->string()));
}

}  // namespace

ProgramRoot find_program_root(const InputRequest& request) {
  fs::path place = real_place(request);
  const fs::path root = request.root ? requested_root(request, place.parent_path()) : usual_root(place.parent_path());
  if (is_dot_name(place.filename())) place.replace_filename("_" + place.filename().string());
  std::shared_ptr<const ProgramFiles> files = std::make_shared<FilesOnDisk>(root, request.max_bytes);
  if (const auto kind = request.kind ? request.kind : input_kind_of(request.path); is_typescript(kind)) {
    // Only a program whose name says that it is TypeScript may import more of it.
    if (input_kind_of(place) != kind) place += fmt::format(".{}", to_string(*kind));
    files = compiling_typescript(std::move(files), root);
  }
  return {std::move(files), place.lexically_relative(root).generic_string()};
}

}  // namespace tickwise
