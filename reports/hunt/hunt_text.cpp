#include "reports/hunt/hunt_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {
namespace {

constexpr std::size_t most_message_lines = 12;
constexpr std::size_t most_delays_to_tell = 4;

std::string command_text(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  std::ranges::transform(command, std::back_inserter(words), shell_word);
  return fmt::format("{}", fmt::join(words, " "));
}

std::string delay_text(const NamedDelay& delay) {
  const auto& [what, at, via] = delay.name;
  const std::string point =
      at.empty() ? "a " + what : fmt::format("the {} at {}{}", what, at, via.empty() ? "" : " (through " + via + ")");
  const std::string length = in_milliseconds(delay.length);
  switch (delay.kind) {
    case EntryKind::timer_set: return fmt::format("{} is set {} late", point, length);
    case EntryKind::timer_fire: return fmt::format("{} fires {} late", point, length);
    case EntryKind::job_result: return fmt::format("{} answers {} late", point, length);
    case EntryKind::timer_early: return point + " fires up to 1 ms early, as Node's timers can";
    default: return fmt::format("{} is {} late", point, length);
  }
}

std::string condition_text(const std::vector<NamedDelay>& delays) {
  if (delays.empty()) return "with no delay";
  if (delays.size() > most_delays_to_tell) {
    return fmt::format("if {}, with {} more delays", delay_text(std::ranges::max(delays, {}, &NamedDelay::length)),
                       delays.size() - 1);
  }
  std::vector<std::string> parts;
  std::ranges::transform(delays, std::back_inserter(parts), delay_text);
  return "if " + list_of(parts, "and");
}

std::string flaky_cause(const HuntFinding& finding) {
  if (!finding.delays.empty()) {
    return "fails " + condition_text(finding.delays) +
           (finding.is_partly_shrunk ? "; less may do, but time ran out" : "");
  }
  if (!finding.cure.empty()) return "fails with no delay, and passes " + condition_text(finding.cure);
  return fmt::format(
      "fails with no delay, by the random numbers of seed {}, the time that its computation took, or where "
      "in a second it began",
      finding.plan.seed);
}

std::string outside_text(const std::set<std::string>& outside) {
  return list_of({outside.begin(), outside.end()}, "and");
}

std::string unreplayed_cause(const HuntFinding& finding) {
  if (finding.is_untried)
    return "failed once, but the hunt ended before that was replayed; give it a longer --max-time";
  if (finding.no_longer_passes) {
    return "passed at first, but now fails even when that run is replayed; it depends on something outside hunt's "
           "control, such as what an earlier run left in files";
  }
  return fmt::format("failed under seed {}, but not when that was replayed; {}", finding.plan.seed,
                     finding.outside.empty()
                         ? "it depends on something outside hunt's control, such as `crypto`'s random numbers, "
                           "what an earlier run left in files, or another process"
                         : "outside hunt's control, it waited for " + outside_text(finding.outside));
}

std::string in_outcome_color(HuntOutcome outcome, const Style& style) {
  const std::string_view word = to_string(outcome);
  if (outcome == HuntOutcome::passed) return style.good(word);
  return outcome == HuntOutcome::undecided ? style.warning(word) : style.bad(word);
}

std::string summary_text(const HuntReport& report, const std::vector<ToldFinding>& findings) {
  const Hunt& hunt = report.hunt;
  if (report.is_replay) {
    if (hunt.outcome() == HuntOutcome::undecided) return "the command did not end under this plan.";
    return fmt::format("the command {} under this plan.", hunt.always_failing.empty() ? "passes" : "fails");
  }
  const std::string runs =
      fmt::format("{}{}, with delays of up to {}", count_of(hunt.runs, "run"),
                  hunt.tests.empty() ? "" : " of " + count_of(hunt.tests.size(), "test"), in_milliseconds(hunt.slack));
  if (findings.empty()) return fmt::format("no failure in {}. Other seeds may still find one.", runs);
  std::vector<std::string> counts;
  for (const auto& [outcome, word] : {std::pair{HuntOutcome::flaky, "flaky"},
                                      {HuntOutcome::fails, "always failing"},
                                      {HuntOutcome::undecided, "undecided"}}) {
    if (const auto count = std::ranges::count(findings, outcome, &ToldFinding::outcome))
      counts.push_back(fmt::format("{} {}", count, word));
  }
  return fmt::format("{} in {}.", list_of(counts, "and"), runs);
}

}  // namespace

std::vector<ToldFinding> told_findings(const HuntReport& report) {
  const Hunt& hunt = report.hunt;
  std::vector<ToldFinding> told;
  for (const HuntFinding& finding : hunt.flaky) told.push_back({finding, HuntOutcome::flaky, flaky_cause(finding)});
  for (const HuntFinding& finding : hunt.always_failing)
    told.push_back({finding, HuntOutcome::fails,
                    report.is_replay ? "fails under this plan" : "fails in every run, so it is no flake"});
  for (const HuntFinding& finding : hunt.unreplayed)
    told.push_back({finding, HuntOutcome::undecided, unreplayed_cause(finding)});
  for (const HuntFinding& finding : hunt.only_on_virtual_clock) {
    told.push_back(
        {finding, HuntOutcome::undecided,
         "fails under every seed but passes on the real clock; it may compare its time with that of " +
             (finding.outside.empty() ? "something outside hunt's control" : outside_text(finding.outside))});
  }
  if (hunt.endless) {
    told.push_back(
        {*hunt.endless, HuntOutcome::undecided,
         fmt::format("does not end {}; if it is only slow, raise --timeout", condition_text(hunt.endless->delays))});
  }
  return told;
}

std::string name_of(const TestName& test, const HuntReport& report) {
  if (!test.title) return command_text(report.command);
  return test.file.empty() ? *test.title : fmt::format("{} > {}", test.file, *test.title);
}

std::string finding_text(const ToldFinding& told, const HuntReport& report, const Style& style) {
  const TestFailure& failure = told.finding.failure;
  std::string text = printable(capitalized(told.cause)) + ".\n";
  std::size_t lines = 0;
  for (const std::string_view line : split_lines(failure.message)) {
    if (line.empty() || ++lines > most_message_lines) continue;
    text +=
        fmt::format("  {}{}\n", lines == 1 && !failure.at.empty() ? printable(failure.at) + ": " : "", printable(line));
  }
  if (report.is_replay) return text;
  const std::string replay =
      fmt::format("tickwise hunt --plan {} -- {}", to_string(told.finding.plan), command_text(report.command));
  return text + fmt::format("To replay: {}\n", style.accent(printable(replay)));
}

std::string_view stop_text(Hunt::Stop stop) {
  if (stop == Hunt::Stop::none) return {};
  return stop == Hunt::Stop::interrupt ? "It was interrupted."
                                       : "It ran out of time; raise --max-time to try all seeds.";
}

std::string hunt_text(const HuntReport& report, const Style& style) {
  const Hunt& hunt = report.hunt;
  const std::vector<ToldFinding> findings = told_findings(report);
  std::string text = report.is_replay ? "\n" : "";
  for (const ToldFinding& told : findings) {
    text +=
        fmt::format("{} {}\n", in_outcome_color(told.outcome, style), printable(name_of(told.finding.test, report)));
    const std::string details = finding_text(told, report, style);
    for (const std::string_view line : split_lines(details)) text.append("  ").append(line) += '\n';
    text += '\n';
  }
  text += fmt::format("{}: {}\n", in_outcome_color(hunt.outcome(), style), summary_text(report, findings));
  if (hunt.stop != Hunt::Stop::none) text.append(stop_text(hunt.stop)) += '\n';
  if (!hunt.outside.empty())
    text += fmt::format("Time ran at real speed for {}.\n", printable(outside_text(hunt.outside)));
  if (!hunt.flaky.empty()) text += "To replay under a debugger, add --inspect before the --.\n";
  return text;
}

}  // namespace tickwise
