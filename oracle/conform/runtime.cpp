#include "oracle/conform/runtime.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <vector>

#include "oracle/conform/browser_runtime.hpp"
#include "oracle/conform/node_runtime.hpp"
#include "sim/core/input_error.hpp"
#include "sim/node/node_profile.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;
using CommandNames = std::vector<std::string>;

/// The commands under which a kind of runtime is installed.
CommandNames commands_for(std::string_view name) {
  CommandNames chromium{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable"};
  CommandNames firefox{"firefox", "firefox-esr"};
  if (name == "chromium" || name == "chrome") return chromium;
  if (name == "firefox") return firefox;
  if (name != "browser") return {std::string{name}};
  chromium.insert(chromium.end(), firefox.begin(), firefox.end());
  return chromium;
}

std::filesystem::path locate(const std::string& name) {
  const CommandNames commands = commands_for(name);
  for (const std::string& command : commands) {
    if (const auto path = find_program(command)) return *path;
  }
  if (name.find('/') != std::string::npos)
    throw InputError(Site{name}, "no program is there; give --runtime the path of a node, chromium or firefox");
  throw InputError(
      fmt::format("found no {} on PATH; install one, or give its path with --runtime", fmt::join(commands, " or ")));
}

std::string first_line_of(std::vector<std::string> command) {
  const std::string program = command.front();
  try {
    const std::string output = capture({.command = std::move(command)}, {20s, nullptr}, mebibyte).output;
    return output.substr(0, output.find_last_not_of(' ', output.find('\n') - 1) + 1);
  } catch (const OutOfTime&) {
    throw InputError(Site{program}, "it did not tell its version in time; expected a node, chromium or firefox");
  }
}

/// The first two numbers of a version such as "1.44.2".
std::pair<int, int> numbers_in(const std::string& version) {
  std::pair<int, int> numbers;
  char dot = 0;
  std::istringstream{version} >> numbers.first >> dot >> numbers.second;
  return numbers;
}

RuntimeInfo describe_node(const std::filesystem::path& path, const std::string& version) {
  const std::string libuv = first_line_of({path, "-p", "process.versions.uv"});
  const int major = numbers_in(version).first;
  RuntimeInfo info{path, fmt::format("Node {}, libuv {}", version, libuv), nearest_node(major)};
  const NodeProfile& profile = node_profile(info.host);
  const std::pair found = numbers_in(libuv);
  if (profile.major != major) {
    info.caveat = fmt::format("Node {} is not modelled, so it is held against {}", major, info.host.name);
  } else if (profile.timers_end_iteration != (found >= std::pair{1, 45}) ||
             profile.timer_pass_reenters != (found < std::pair{1, 48})) {
    info.caveat = fmt::format("this build links libuv {}, whose timers differ from those of the official {}", libuv,
                              info.host.name);
  }
  return info;
}

}  // namespace

RuntimeInfo find_runtime(const std::optional<std::string>& wanted, Host host) {
  const std::filesystem::path path =
      locate(wanted.value_or(host.family == Family::node ? "node" : std::string{host.name}));
  const std::string version = first_line_of({path, "--version"});
  if (version.starts_with('v') && numbers_in(version.substr(1)).first > 0)
    return describe_node(path, version.substr(1));
  if (version.find("Firefox") != std::string::npos) return {path, version, host_named("firefox")};
  if (version.find("Chrom") != std::string::npos)
    return {path, version.substr(0, version.find(" built on")), host_named("chromium")};
  throw InputError(Site{path}, "by its --version this is no Node, Chromium or Firefox; give --runtime one of those");
}

bool EndlessWatch::has_seen_enough(const std::string& output) {
  constexpr std::size_t plenty = mebibyte / 16;
  if (!options_.endless_after) return false;
  if (!options_.expects({output, 0, true})) {
    since_.reset();
    return false;
  }
  const auto now = std::chrono::steady_clock::now();
  since_ = since_.value_or(now);
  return output.size() > plenty || now - *since_ >= *options_.endless_after;
}

std::unique_ptr<Runtime> open_runtime(const RuntimeInfo& runtime) {
  if (runtime.host.family == Family::node) return std::make_unique<NodeRuntime>(runtime);
  return std::make_unique<BrowserRuntime>(runtime);
}

}  // namespace tickwise
