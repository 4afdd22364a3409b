#include "oracle/golden/discovery.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <map>

#include "oracle/golden/lesson_test.hpp"
#include "oracle/golden/program_test.hpp"
#include "oracle/system/files.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

bool is_golden_name(const fs::path& path) {
  return path.extension() == golden_extension && input_kind_of(path.stem()).has_value();
}

/// A schema, or a file that describes a package or its types.
bool is_project_file(const fs::path& path) {
  constexpr std::array<std::string_view, 7> names{"package.json", "package-lock.json", "npm-shrinkwrap.json",
                                                  "deno.json",    "jsconfig.json",     "tsconfig.json",
                                                  "schema.json"};
  const std::string name = boost::to_lower_copy(path.filename().string(), std::locale::classic());
  if (is_typescript(input_kind_of(name))) return fs::path{name}.stem().extension() == ".d";
  return std::ranges::find(names, name) != names.end() || name.ends_with(".schema.json") ||
         (name.starts_with("tsconfig.") && name.ends_with(".json"));
}

/// Whether a file that has "schema" in its name says that it is a JSON Schema.
bool declares_schema(const fs::path& path) {
  if (path.filename().native().find("schema") == std::string::npos || extension_of(path) != ".json") return false;
  try {
    return read_file(path).find("://json-schema.org/") != std::string::npos;
  } catch (const InputError&) {
    return false;  // Its test reports that.
  }
}

TestCase unreadable_test(const fs::path& path, const InputError& error) {
  return {path.string(), [error](const TestOptions& /*options*/) { return std::vector{broken_finding(error)}; }};
}

std::vector<TestCase> tests_in(const fs::path& file, std::size_t max_bytes) {
  if (!is_lesson(file)) return {is_golden_name(file) ? orphan_test(file.string()) : program_test(file.string())};
  try {
    return lesson_tests({file.string()}, max_bytes);
  } catch (const InputError& error) {
    return {unreadable_test(file, error)};
  }
}

/// Gathers tests by the place of their file, so that a file reached twice counts once.
class TestFinder {
 public:
  explicit TestFinder(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  void add_given(const fs::path& given) {
    if (const auto place = lesson_place(given.string()); place && place->line) {
      found_[given] = lesson_tests(*place, max_bytes_);
      return;
    }
    std::error_code error;
    const fs::file_status status = fs::status(given, error);
    if (error) throw InputError(Site{given.string()}, "cannot test this: " + error.message());
    // "./a" is shown as "a", but "link/../a" need not be "a".
    const bool climbs = std::ranges::find(given, "..") != given.end();
    const fs::path path = climbs ? given : given.lexically_normal();
    if (fs::is_directory(status)) return add_folder(path == "." ? "" : path);
    add_file(path, fs::canonical(fs::absolute(path).parent_path()));
  }

  [[nodiscard]] std::vector<TestCase> take() {
    std::vector<std::vector<TestCase>*> files;
    for (auto& [place, cases] : found_) {
      if (!cases.empty()) files.push_back(&cases);
    }
    std::ranges::sort(files, {}, [](const auto* cases) -> const std::string& { return cases->front().name; });
    std::vector<TestCase> tests;
    for (auto* cases : files) std::ranges::move(*cases, std::back_inserter(tests));
    return tests;
  }

 private:
  void add_folder(const fs::path& folder) {
    std::error_code error;
    const fs::path place = fs::canonical(folder / ".", error);
    for (const fs::directory_entry& entry : fs::directory_iterator{folder / ".", error}) {
      const fs::path name = entry.path().filename();
      std::error_code ignored;
      if (is_dot_name(name)) continue;
      if (entry.is_directory(ignored)) {
        if (name != "lib" && name != "node_modules" && !entry.is_symlink()) add_folder(folder / name);
      } else if (holds_tests(name) && !entry.is_other(ignored) && !declares_schema(folder / name)) {
        add_file(folder / name, place);
      }
    }
    if (!error) return;
    found_[folder] = {unreadable_test(folder, {Site{folder.string()}, "cannot read this folder: " + error.message()})};
  }

  static bool holds_tests(const fs::path& name) {
    return is_golden_name(name) || is_lesson(name) || (input_kind_of(name) && !is_project_file(name));
  }

  void add_file(fs::path path, const fs::path& real_folder) {
    std::error_code ignored;
    if (is_golden_name(path) && fs::exists(path.parent_path() / path.stem(), ignored)) path.replace_extension();
    const auto [file, is_new] = found_.try_emplace(real_folder / path.filename());
    if (is_new) file->second = tests_in(path, max_bytes_);
  }

  std::size_t max_bytes_;
  std::map<std::string, std::vector<TestCase>> found_;
};

}  // namespace

std::vector<TestCase> find_tests(const std::vector<std::string>& paths, std::size_t max_bytes) {
  TestFinder finder{max_bytes};
  for (const std::string& path : paths) finder.add_given(path);
  return finder.take();
}

std::vector<TestCase> tests_of_shard(std::vector<TestCase> tests, Shard shard) {
  std::vector<TestCase> own;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    if (index % shard.count + 1 == shard.index) own.push_back(std::move(tests[index]));
  }
  return own;
}

}  // namespace tickwise
