#include "sim/script/engine/root.hpp"

#include <algorithm>

namespace tickwise {
namespace {

constexpr std::string_view root_folder = "/app";

/// The path as ProgramFiles takes it, if the program may see it.
std::optional<std::string_view> path_inside_root(std::string_view path) {
  if (path == root_folder) return std::string_view{};
  if (!path.starts_with("/app/") || path.ends_with('/')) return std::nullopt;
  for (const std::string_view barred : {std::string_view{"/."}, std::string_view{"//"}, std::string_view{"\0", 1}}) {
    if (path.find(barred) != std::string_view::npos) return std::nullopt;
  }
  return path.substr(root_folder.size() + 1);
}

bool lies_under(std::string_view path, std::string_view folder) {
  return path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
}

}  // namespace

Root::Root(const ScriptInput& input) : input_(input), entry_("/app/" + input.path) {}

std::optional<ProgramFiles::Entry> Root::stat(const std::string& path) {
  if (path == entry_) return ProgramFiles::Entry{false, input_.text.size()};
  if (!path.empty() && lies_under(entry_, path)) return ProgramFiles::Entry{true, 0};
  const std::optional<std::string_view> inner = path_inside_root(path);
  if (!inner || !input_.files) return std::nullopt;
  const auto known = entries_.find(path);
  return known != entries_.end() ? known->second : entries_[path] = input_.files->stat(*inner);
}

const std::string* Root::read(const std::string& path) {
  if (path == entry_) return &input_.text;
  const std::optional<ProgramFiles::Entry> entry = stat(path);
  if (!entry || entry->is_folder) return nullptr;
  if (!contents_.contains(path)) contents_[path] = input_.files->read(path.substr(root_folder.size() + 1));
  return &contents_[path];
}

std::optional<std::vector<std::string>> Root::list(const std::string& path) {
  const std::optional<ProgramFiles::Entry> entry = stat(path);
  if (!entry || !entry->is_folder) return std::nullopt;
  if (!listings_.contains(path)) {
    const std::optional<std::string_view> inner = path_inside_root(path);
    std::vector<std::string> names = inner && input_.files ? input_.files->list(*inner) : std::vector<std::string>{};
    if (lies_under(entry_, path)) {
      const std::size_t start = path.size() + 1;
      names.push_back(entry_.substr(start, entry_.find('/', start) - start));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    listings_[path] = std::move(names);
  }
  return listings_[path];
}

std::string Root::name_of(std::string_view path) const {
  if (path == entry_) return input_.name;
  if (!lies_under(path, root_folder)) return std::string{path};
  std::string name = input_.name.substr(0, input_.name.rfind('/') + 1);
  std::string_view folder = folder_of(entry_);
  for (; !lies_under(path, folder); folder = folder_of(folder)) name += "../";
  return name.append(path.substr(folder.size() + 1));
}

std::string_view folder_of(std::string_view path) { return path.substr(0, std::min(path.rfind('/'), path.size())); }

}  // namespace tickwise
