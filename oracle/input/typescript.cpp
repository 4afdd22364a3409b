#include "oracle/input/typescript.hpp"

#include <cstdlib>
#include <map>
#include <mutex>
#include <sstream>
#include <utility>

#include "oracle/system/child_process.hpp"
#include "oracle/system/files.hpp"
#include "oracle/system/input_kind.hpp"
#include "oracle/system/temporary_folder.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

class CompilingFiles final : public ProgramFiles {
 public:
  CompilingFiles(std::shared_ptr<const ProgramFiles> files, std::filesystem::path root)
      : files_(std::move(files)), root_(std::move(root)) {}

  std::optional<Entry> stat(std::string_view path) const override {
    std::optional<Entry> entry = files_->stat(path);
    if (entry && !entry->is_folder && is_typescript(input_kind_of(path))) entry->size = read(path).size();
    return entry;
  }

  std::vector<std::string> list(std::string_view path) const override { return files_->list(path); }

  std::string read(std::string_view path) const override {
    if (!is_typescript(input_kind_of(path))) return files_->read(path);
    const std::filesystem::path file = root_ / path;
    const std::scoped_lock lock{mutex_};
    if (!compiled_.contains(file)) {
      compiled_.emplace(file, compile_typescript(files_->read(path), file, std::filesystem::proximate(file)));
    }
    return compiled_.at(file);
  }

 private:
  std::shared_ptr<const ProgramFiles> files_;
  std::filesystem::path root_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::string> compiled_;  ///< Each host and thread would start the compiler anew.
};

}  // namespace

std::string compile_typescript(std::string_view text, const std::string& path, const std::string& shown) {
  constexpr std::chrono::seconds most_time{60};
  const char* const node = std::getenv("TICKWISE_NODE");
  const char* const script = std::getenv("TICKWISE_TYPESCRIPT");
  if (node == nullptr || script == nullptr) {
    throw InputError(Site{shown},
                     "TypeScript runs only through the npm package, as in \"npx tickwise\"; or compile it first");
  }
  const TemporaryFolder folder;
  const std::filesystem::path copy = folder.path() / "source";
  write_file(copy, text);
  Captured compiled = capture({.command = {node, script, path, copy}, .folder = std::filesystem::current_path()},
                              Deadline{most_time, nullptr}, 4 * max_input_bytes);
  if (compiled.exit_code == 0) return std::move(compiled.output);

  std::istringstream complaint{compiled.output};
  Site site{shown};
  std::string cause;
  const bool understood = !std::getline(complaint >> site.line >> site.column >> std::ws, cause).fail();
  throw InputError(site, understood ? cause : "the TypeScript compiler did not start");
}

std::shared_ptr<const ProgramFiles> compiling_typescript(std::shared_ptr<const ProgramFiles> files, std::string root) {
  return std::make_shared<CompilingFiles>(std::move(files), std::move(root));
}

}  // namespace tickwise
