#include "reports/text/search_phrases.hpp"

#include <fmt/core.h>

#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::string bound_value(const std::optional<Duration>& bound) {
  return bound ? fmt::format("{}", to_milliseconds(*bound)) : "any";
}

std::string command_for(std::string_view name, const Subject& subject, std::string_view more) {
  const InputRequest& input = subject.input;
  const bool like_an_option = input.path.size() > 1 && input.path.front() == '-';
  std::string command = fmt::format("tickwise {} {}", name, shell_word((like_an_option ? "./" : "") + input.path));
  if (input.kind) command += fmt::format(" --as {}", to_string(*input.kind));
  if (input.root) command += " --root " + shell_word(input.root->string());
  for (const std::string& action : input.inputs) command += " --input " + shell_word(action);
  for (const auto& [variable, value] : input.environment.variables)
    command += " --env " + shell_word(fmt::format("{}={}", variable, value));
  if (const std::uint64_t most = subject.setup.limits.max_callbacks; most != Limits{}.max_callbacks) {
    command += fmt::format(" --max-callbacks {}", most);
  }
  if (subject.setup.limits.until) command += " --until " + bound_value(subject.setup.limits.until);
  command += more;
  if (!input.environment.arguments.empty()) command += " --";
  for (const std::string& argument : input.environment.arguments) command += " " + shell_word(argument);
  return command;
}

}  // namespace

std::string bounds_phrase(const Bounds& bounds) {
  const auto phrase = [](const std::optional<Duration>& bound) { return bound ? in_milliseconds(*bound) : "any"; };
  return fmt::format("slack {}, latency {}", phrase(bounds.slack), phrase(bounds.latency));
}

std::string margin_phrase(const Margin& margin, const Bounds& bounds) {
  if (margin.kind == Margin::Kind::guaranteed) return "guaranteed";
  const std::string stall = in_milliseconds(margin.stall);
  const bool once_is_safe = bounds.pause > Duration::zero() && margin.stall <= bounds.with_pause_as_slack().slack;
  return fmt::format("unless the process stalls {}for {}", once_is_safe ? "more than once, " : "",
                     margin.kind == Margin::Kind::exact ? stall + " or more" : "at least " + stall);
}

std::string delay_phrase(const Witness& witness) {
  if (!witness.pause) return witness.lag.count() == 0 ? "" : ", after a stall of " + in_milliseconds(witness.lag);
  const Pause& pause = *witness.pause;
  const std::string length = (pause.is_least ? "" : "up to ") + in_milliseconds(pause.length);
  return pause.of_request ? fmt::format(", with one request {} later than the usual bounds allow", length)
                          : fmt::format(", after one pause of {} on top of the usual slack", length);
}

std::string omissions_text(const Omissions& omissions, const Style& style) {
  constexpr std::size_t most_named = 20;
  std::string text;
  if (const std::uint64_t skipped = omissions.skipped_tests; skipped != 0) {
    text = fmt::format("{} {} skipped.\n", count_of(skipped, "test"), skipped == 1 ? "was" : "were");
  }
  const std::size_t unset = omissions.unset_variables.size();
  if (unset == 0) return text;
  std::vector<std::string> names;
  for (const std::string& name : omissions.unset_variables) {
    if (names.size() < most_named) names.push_back(printable(name));
  }
  if (unset > most_named) names.push_back(count_of(unset - most_named, "other"));
  return text + wrap(fmt::format("The program reads {} from process.env, where {} not set; see --env NAME=VALUE.",
                                 list_of(names, "and"), unset == 1 ? "it is" : "they are"),
                     style.width);
}

std::string gap_phrase(const Coverage& coverage, std::string_view file) {
  const std::string runs = count_of(coverage.runs, "run");
  switch (coverage.gap) {
    case Coverage::Gap::none: return {};
    case Coverage::Gap::time_limit:
      return fmt::format(
          "it reached its time limit {}; raise --max-search-time, or end the program sooner with --until",
          coverage.repeats.empty() ? "after " + runs : "in a run in which " + coverage.repeats);
    case Coverage::Gap::order_limit: return "it reached its limit of orders; raise --max-orders";
    case Coverage::Gap::run_limit: return coverage.limit;
    case Coverage::Gap::interrupted: return "it was interrupted after " + runs;
    case Coverage::Gap::witnessed: return "one witness is all that --possible asks for";
    case Coverage::Gap::observation: break;
  }
  const Observation seen = coverage.observation.value_or(Observation{.api = "a number"});
  const std::string place = place_phrase(seen.site, file);
  return fmt::format("the program depends on {}{}, and only some of the possibilities can be tried", seen.api,
                     place.empty() ? "" : " at " + place);
}

std::string unfinished_text(const Coverage& coverage, std::string_view file, const Style& style) {
  return wrap(fmt::format("The search is unfinished: {}.", gap_phrase(coverage, file)), style.width);
}

std::string replay_command(const Subject& subject, const Schedule& schedule, std::string_view more) {
  return command_for("run", subject, fmt::format(" --schedule {}{}", to_string(schedule), more));
}

std::string replay_command(const Subject& subject, const Witness& witness, std::string_view more) {
  if (witness.has_schedule()) return replay_command(subject, witness.schedule, more);
  if (witness.seed) return bounded_command("run", subject, fmt::format(" --seed {}{}", *witness.seed, more));
  return "(no time was left to find its schedule; raise --max-search-time)";
}

std::string bounded_command(std::string_view name, const Subject& subject, std::string_view more) {
  const Bounds& bounds = subject.setup.bounds;
  std::string options = fmt::format(" --host {}", subject.setup.host.name);
  if (bounds.without_pause() != Bounds{}) {
    options += " --slack " + bound_value(bounds.slack);
    const bool implied = bounds.latency == (bounds.slack ? Bounds{}.latency : std::nullopt);
    if (!implied) options += " --latency " + bound_value(bounds.latency);
  }
  return command_for(name, subject, options.append(more));
}

}  // namespace tickwise
