#include "oracle/golden/key_trial.hpp"

#include <fmt/core.h>

#include <utility>

#include "oracle/search/replay.hpp"
#include "oracle/text/key_tokens.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// Keeps what a run prints, call by call. A blank line, or part of a line, joins its neighbour.
class PrintRecorder final : public Tracer {
 public:
  PrintRecorder(std::string_view file, std::vector<Print>& prints) : file_(file), prints_(prints) {}

  void record(TraceEvent event) override {
    if (event.kind != TraceEvent::Kind::printed) return;
    const bool joins =
        !prints_.empty() && (!prints_.back().text.ends_with('\n') || !has_tokens_ || key_tokens(event.text).empty());
    Print& print = joins ? prints_.back() : prints_.emplace_back();
    has_tokens_ = has_tokens_ || !key_tokens(event.text).empty();
    print.text += event.text;
    if (joins && without_blanks(event.text).empty()) return;
    for (const CodeRef& frame : event.stack) {
      if (frame.site.file == file_) print.lines.push_back(frame.site.line);
    }
  }

 private:
  std::string_view file_;
  std::vector<Print>& prints_;
  bool has_tokens_ = false;
};

/// No lesson's key is longer, and a run that is has no end.
constexpr std::uint64_t most_callbacks_read = 200'000;

}  // namespace

KeyTrial::KeyTrial(std::shared_ptr<const Source> program, const Overrides& overrides, SearchOptions options)
    : source(std::move(program)),
      setup(choose_setup(*source, overrides)),
      search(std::move(options)),
      simulation(source->simulate(setup.host, setup.limits)) {
  search.bounds = setup.bounds;
  PrintRecorder recorder{source->name(), prints};
  outcome = replay(*simulation, Seed{0}, setup.bounds, {.tracer = &recorder, .max_callbacks = most_callbacks_read});
  for (const Thrown& error : outcome.errors)
    prints.push_back({Print::Channel::uncaught, error.text, {error.site.line}});
  for (const std::string_view line : LinesOf{outcome.diagnostics}) {
    const auto tells_it = [&](const Thrown& error) { return has_part(error.text, without_blanks(line)); };
    if (outcome.end == End::error && std::ranges::any_of(outcome.errors, tells_it)) continue;
    prints.push_back({Print::Channel::standard_error, std::string{line} + '\n'});
  }
}

bool KeyTrial::is_fragment() const {
  const auto lacks_something = [](std::string_view text) {
    return has_part(text, "is not defined") || has_part(text, "Cannot find") || has_part(text, "ENOENT") ||
           has_part(text, "properties of null") || has_part(text, "fetch");
  };
  return std::ranges::any_of(outcome.errors, lacks_something, &Thrown::text);
}

std::string KeyTrial::doubt() const {
  if (cut_short(outcome)) return "the program does not end";
  if (!outcome.errors.empty()) {
    return fmt::format("the program throws \"{}\"{}", *LinesOf{outcome.errors.front().text}.begin(),
                       is_fragment() ? ", so it may be a fragment" : "");
  }
  if (outcome.observation) return fmt::format("the output depends on {}", outcome.observation->api);
  return outcome.output.empty() ? "the program prints nothing" : "";
}

}  // namespace tickwise
