#include "reports/text/ending.hpp"

#include <fmt/core.h>

#include "oracle/text/words.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::string starvation_note(const Starvation& starvation, const Style& style) {
  const CodeRef& refiller = starvation.refiller;
  std::string culprit = refiller.name.empty() ? "the callback" : in_quotes(refiller.name);
  if (refiller.site.known()) culprit += " at " + printable(to_string(refiller.site));
  const std::string waiting = starvation.waiting.empty() ? "nothing else" : list_of(starvation.waiting, "and");
  return fmt::format("{} the {} queue never empties, because {} keeps refilling it.\nKept waiting: {}.\n",
                     style.bad("starved:"), to_string(starvation.queue), culprit, waiting);
}

std::string_view error_hint(std::string_view error) {
  const bool lacks_callback = has_part(error, R"("callback" argument must be of type function. Received undefined)") ||
                              has_part(error, "Callback must be a function");
  return lacks_callback ? "hint: setTimeout(f(), 100) calls f at once and passes on its result; pass a function, as in "
                          "setTimeout(() => f(), 100).\n"
                        : "";
}

}  // namespace

std::string ending_label(const Outcome& outcome) {
  constexpr std::size_t widest_error = 60;
  if (outcome.starvation) return fmt::format("starved by the {} queue", to_string(outcome.starvation->queue));
  if (outcome.end == End::limit) return "stopped at a limit";
  if (!outcome.waits_for.empty()) return "never exits";
  if (outcome.end == End::until) return "stopped at " + in_milliseconds(outcome.time);
  std::string label = outcome.exit_code == 0 ? "" : fmt::format("exit {}", outcome.exit_code);
  if (outcome.errors.empty()) return label;
  return fmt::format("{}{}uncaught {}", label, label.empty() ? "" : ", ",
                     clip(printable(outcome.errors.front().text), widest_error));
}

std::string ending_notes(const Outcome& outcome, const Style& style) {
  std::string notes;
  for (const Thrown& error : outcome.errors) {
    if (error.site.known()) notes += printable(to_string(error.site)) + ": ";
    notes += style.bad("uncaught") + ' ';
    for (const std::string_view line : split_lines(error.text)) notes += printable(line) + '\n';
    if (error.text.empty()) notes += '\n';
    notes += error_hint(error.text);
  }
  if (outcome.starvation) return notes + starvation_note(*outcome.starvation, style);
  if (outcome.end == End::limit) return notes + fmt::format("{} {}.\n", style.warning("limit:"), outcome.limit);
  if (outcome.end == End::until) {
    const int code = outcome.exit_code_so_far();
    return notes +
           style.dim(fmt::format("Stopped at {}, with work still to do{}.", in_milliseconds(outcome.time),
                                 code == 0 ? "" : fmt::format(" and the exit code set to {}", code))) +
           '\n';
  }
  if (!outcome.waits_for.empty()) return notes + fmt::format("Nothing is left to run, but {}.\n", outcome.waits_for);
  if (outcome.exit_code == 0) return notes;
  return notes + style.dim(fmt::format("The program exits with code {}.", outcome.exit_code)) + '\n';
}

}  // namespace tickwise
