#include "sim/script/script.hpp"

#include <fmt/core.h>

#include <utility>

#include "sim/core/input_error.hpp"
#include "sim/core/seeded_timeline.hpp"
#include "sim/node/node_profile.hpp"
#include "sim/script/browser/browser_script.hpp"
#include "sim/script/browser/user_input.hpp"
#include "sim/script/directives.hpp"
#include "sim/script/node/node_script.hpp"
#include "sim/script/source_text.hpp"

namespace tickwise {
namespace {

class Script final : public Source {
 public:
  explicit Script(ScriptInput input) : input_(std::move(input)), directives_(read_directives(input_)) {
    if (!input_.hosts.empty()) directives_.settings.hosts = input_.hosts;
    input_.environment.variables.merge(directives_.environment.variables);
  }

  [[nodiscard]] const std::string& name() const override { return input_.name; }
  [[nodiscard]] const std::string& text() const override { return input_.text; }
  [[nodiscard]] const Settings& settings() const override { return directives_.settings; }

  [[nodiscard]] const ScriptInput& input() const { return input_; }
  [[nodiscard]] std::vector<UserClick> clicks() const { return read_clicks(directives_.inputs); }

  [[nodiscard]] Family usual_family() const override {
    const bool browser = is_page() || !directives_.inputs.empty() || needs_browser(snippet_of(input_.text).text);
    return browser ? Family::browser : Family::node;
  }

  [[nodiscard]] std::unique_ptr<Simulation> simulate(Host host, const Limits& limits) const override {
    if (host.family == Family::browser) return simulate_in_browser(input_, clicks(), host, limits);
    if (is_page()) throw Unsupported(Site{input_.name}, fmt::format("{} runs no pages; choose a browser", host.name));
    if (!directives_.inputs.empty()) {
      throw Unsupported(directives_.inputs.front().site,
                        fmt::format("{} has no user input; choose a browser", host.name));
    }
    return simulate_in_node(input_, host, limits);
  }

 private:
  [[nodiscard]] bool is_page() const { return input_.kind == ScriptKind::html; }

  ScriptInput input_;
  Directives directives_;
};

}  // namespace

std::vector<UserClick> clicks_of(const Source& source) {
  const auto* script = dynamic_cast<const Script*>(&source);
  return script == nullptr ? std::vector<UserClick>{} : script->clicks();
}

const ScriptInput* script_input_of(const Source& source) {
  const auto* script = dynamic_cast<const Script*>(&source);
  return script == nullptr ? nullptr : &script->input();
}

bool has_script_engine() { return true; }

HeapImages make_heap_images() {
  constexpr int oldest_with_image = 20;  // Each adds some megabytes to the program.
  HeapImages images;
  for (const Host host : all_hosts()) {
    if (host.family != Family::node || node_profile(host).major < oldest_with_image) continue;
    HeapImages image;
    const ScriptInput input{.name = "image.js", .heap_image = &image};
    SeededTimeline timeline{Seed{0}, {}};
    simulate_in_node(input, host, {})->run(timeline, {});
    images.bytes += image.bytes;
    images.pointers += image.pointers;
  }
  return images;
}

std::unique_ptr<Source> read_script(ScriptInput input) { return std::make_unique<Script>(std::move(input)); }

}  // namespace tickwise
