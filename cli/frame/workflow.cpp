#include "cli/frame/workflow.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>
#include <vector>

#include "cli/frame/terminal.hpp"
#include "oracle/system/files.hpp"
#include "reports/text/layout.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view workflow_start = R"(name: Tickwise
on: [push, pull_request]
permissions:
  contents: read
jobs:
  orders:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1] # For a large suite: [1, 2, 3, 4].
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: lts/*
)";

struct Installer {
  std::string_view lock_file;
  std::string_view command;
};

constexpr std::array installers{
    Installer{"package-lock.json", "npm ci"},
    Installer{"npm-shrinkwrap.json", "npm ci"},
    Installer{"pnpm-lock.yaml", "npx --yes pnpm install --frozen-lockfile"},
    Installer{"yarn.lock", "npx --yes corepack yarn install --frozen-lockfile"},
};

/// The current folder and those above it, up to the top of its repository. Outside one, only the current folder.
std::vector<fs::path> folders_to_top() {
  std::vector folders{fs::current_path()};
  for (std::error_code ignored; !fs::exists(folders.back() / ".git", ignored);) {
    if (!folders.back().has_relative_path()) return {folders.front()};
    folders.push_back(folders.back().parent_path());
  }
  return folders;
}

bool has_manifest(const fs::path& folder) { return fs::is_regular_file(folder / "package.json"); }

bool depends_on_tickwise(const fs::path& folder) {
  if (!has_manifest(folder)) return false;
  const auto manifest = nlohmann::json::parse(read_text(folder / "package.json"), nullptr, false);
  return std::ranges::any_of(std::array{"dependencies", "devDependencies"}, [&](const char* kind) {
    return manifest.contains(kind) && manifest.at(kind).contains("tickwise");
  });
}

std::string run_step(std::string_view command, const fs::path& folder, const fs::path& top) {
  const std::string place = folder.lexically_relative(top).string();
  std::string step = fmt::format("      - run: |\n          {}\n", command);
  if (place == ".") return step;
  return fmt::format("{}        working-directory: '{}'\n", step, boost::replace_all_copy(place, "'", "''"));
}

std::string install_step(const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    for (const auto& [lock_file, command] : installers) {
      if (fs::exists(folder / lock_file)) return run_step(command, folder, folders.back());
    }
  }
  const auto package = std::ranges::find_if(folders, has_manifest);
  if (package != folders.end()) return run_step("npm install", *package, folders.back());
  return run_step("if [ -f package.json ]; then npm install; fi", folders.front(), folders.back());
}

}  // namespace

Workflow workflow_for(const std::string& tests) {
  const std::vector<fs::path> folders = folders_to_top();
  const fs::path& top = folders.back();
  // GitHub would evaluate "${{" even inside quotes.
  const std::string names = folders.front().lexically_relative(top) / ("./" + tests);
  if (printable(names) != names || names.find("${{") != std::string::npos)
    throw InputError("a workflow cannot name this folder; choose a plainer name");

  // To fetch a name from which this copy did not come could run a stranger's code.
  const bool is_dependency = std::ranges::any_of(folders, depends_on_tickwise);
  const bool fetches = !is_dependency && !environment_value("TICKWISE_FROM_REGISTRY").empty();
  const std::string_view program = fetches ? "--yes tickwise@" TICKWISE_VERSION : "--no-install tickwise";
  const std::string test =
      fmt::format("npx {} test {} --shard {}", program, tests, "${{ matrix.shard }}/${{ strategy.job-total }}");
  return {(top / ".github/workflows/tickwise.yml").lexically_relative(folders.front()),
          fmt::format("{}{}{}", workflow_start, install_step(folders), run_step(test, folders.front(), top)),
          is_dependency || fetches};
}

}  // namespace tickwise
