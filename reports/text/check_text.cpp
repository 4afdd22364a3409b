#include "reports/text/check_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/text/callbacks.hpp"
#include "reports/text/cause_text.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/mismatch_text.hpp"
#include "reports/text/order_list.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/test_verdicts_text.hpp"
#include "reports/text/trace_text.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

/// What the claim says the program does, to follow "every order" or "no order".
std::string predicate_of(const Claim& claim, Host host) {
  if (const auto* before = std::get_if<PrintsBefore>(&claim)) {
    return fmt::format("prints {} before {}", in_quotes(before->earlier), in_quotes(before->later));
  }
  if (const auto* exits = std::get_if<ExitsWith>(&claim)) {
    if (host.family == Family::browser && exits->exit_code == 0) return "is free of uncaught errors";
    return fmt::format("exits with code {}", exits->exit_code);
  }
  const auto& [lines, exit_code, must_exit] = std::get<PrintsExactly>(claim);
  const std::string prints = lines.empty() ? "has an empty output" : "prints this";
  return exit_code.value_or(0) == 0 && (!must_exit || host.family == Family::browser)
             ? prints
             : fmt::format("{} and exits with code {}", prints, *exit_code);
}

std::string verdict_sentence(const CheckedClaim& checked, const Setup& setup, const Style& style) {
  const Judgement& judgement = checked.judgement;
  const Host host = setup.host;
  std::string does = predicate_of(checked.claim, host);
  const auto* exits = std::get_if<ExitsWith>(&checked.claim);
  const bool cut = setup.limits.until && exits != nullptr && !exits->must_exit;
  if (cut && host.family == Family::node) does += ", or has not failed by the cut";
  const std::string word = fmt::format("{}:", to_string(judgement.verdict));
  const bool stalls = judgement.margin && judgement.margin->kind != Margin::Kind::guaranteed;
  const Bounds bounds = judgement.verdict == Verdict::always ? setup.bounds : setup.bounds.without_pause();
  const std::string margin = judgement.margin ? margin_phrase(*judgement.margin, bounds) : "";
  const std::string even =
      stalls && bounds.pause > Duration::zero()
          ? fmt::format(", even after one pause or late request of {}", in_milliseconds(bounds.pause))
          : "";
  switch (judgement.verdict) {
    case Verdict::always:
      return fmt::format("{} on {}, every order {}{}.{}", style.good(word), host.name, does, even,
                         margin.empty()
                             ? ""
                             : fmt::format("{}That {} {}{}.", even.empty() ? ' ' : '\n', stalls ? "holds" : "is",
                                           margin, cut && !stalls ? " only up to the cut" : ""));
    case Verdict::sometimes:
      return fmt::format("{} on {}, one order {}, and another does not.", style.warning(word), host.name, does);
    case Verdict::never:
      return fmt::format("{} on {}, no order {}{}.", style.bad(word), host.name, does, stalls ? ", " + margin : "");
    case Verdict::possible: return fmt::format("{} on {}, at least one order {}.", style.good(word), host.name, does);
    case Verdict::unknown: break;
  }
  return fmt::format("{} on {}, no order was found that {}, but there may be one.", style.warning(word), host.name,
                     does);
}

std::string reading_of(const PrintsExactly& claim, const Style& style) {
  std::string lines;
  for (const std::string_view line : claim.lines) lines += (lines.empty() ? ": " : ", ") + in_quotes(line);
  return wrap(fmt::format("The answer was read as {}{}.", count_of(claim.lines.size(), "line"), lines), style.width);
}

std::string witness_line(std::string_view label, const Witness& witness, const Subject& subject, const Style& style) {
  std::string note = delay_phrase(witness);
  if (note.empty() && witness.seed == Seed{0}) note = ", the usual order";
  return fmt::format("{}{}:  {}", style.bold(label), note, replay_command(subject, witness));
}

bool is_explained_by_tests(const Judgement& judgement) {
  return judgement.cause &&
         std::ranges::any_of(judgement.tests, [](const TestVerdict& test) { return test.cause.has_value(); });
}

std::string_view lead_of(const CheckedClaim& checked) {
  const auto* exits = std::get_if<ExitsWith>(&checked.claim);
  const bool is_about_failing = exits != nullptr && exits->exit_code == 0;
  if (checked.judgement.usually_holds) return is_about_failing ? "It fails" : "The claim fails";
  return is_about_failing ? "It usually fails. It passes" : "The claim holds";
}

/// The runs that show the verdict, with the commands that replay them.
void write_evidence(TextOut& out, const CheckedClaim& checked, const Subject& subject, const Style& style) {
  const Judgement& judgement = checked.judgement;
  std::vector<ListedOrder> listed;
  const auto list = [&](std::string_view label, const std::optional<Witness>& witness) {
    if (witness) listed.push_back({witness_line(label, *witness, subject, style), &witness->outcome});
  };
  if (judgement.verdict != Verdict::always) list("For", judgement.for_claim);
  if (!judgement.mismatch) list("Against", judgement.against_claim);
  write_order_list(out, listed, style);
  if (is_explained_by_tests(judgement)) return;
  if (judgement.cause) out << '\n' << cause_text(lead_of(checked), *judgement.cause, style);
  if (judgement.race) out << "\nWhy they differ:\n" << races_text({*judgement.race}, subject.file, style);
  if (judgement.margin && judgement.margin->witness) {
    out << fmt::format("\nTo see such a stall:\n  {}\n", replay_command(subject, judgement.margin->witness->schedule));
  }
}

std::string reversal_text(const Reversal& reversal, const Outcome& against, std::string_view file, const Style& style) {
  if (!reversal.missing) return mismatch_reason(reversal.mismatch, file, style);
  const std::string hint = printable(did_you_mean(*reversal.missing, LinesOf{against.output}));
  return wrap(fmt::format("The order below has no line {}{}", in_quotes(*reversal.missing),
                          hint.empty() ? ". A claim names a whole line, in which [..] matches any text." : hint),
              style.width);
}

}  // namespace

std::string opinions_text(const std::vector<Opinion>& opinions, Host asked) {
  std::string engines;
  std::string other_family;
  for (const auto& [host, verdict] : opinions) {
    if (host.family == asked.family) {
      engines += fmt::format("{}On {}: {}.", engines.empty() ? "" : " ", host.name, to_string(verdict));
    } else {
      other_family = fmt::format("On {0} the verdict differs: {1}. See --host {0}.\n", host.name, to_string(verdict));
    }
  }
  return opinions.empty() ? "" : '\n' + engines + (engines.empty() ? "" : "\n") + other_family;
}

void write_check_trace(TextOut& out, const CheckedClaim& checked, const Subject& subject, const Style& style) {
  for (const TestVerdict& test : checked.judgement.tests) {
    if (!test.cause) continue;
    out << fmt::format("\nThe callbacks that bear on {}:\n", in_quotes(test.usual.name));
    write_trace_text(out, *test.cause->focus, subject.file, style);
  }
  if (!checked.judgement.cause || is_explained_by_tests(checked.judgement)) return;
  write_trace_text(out << "\nThe callbacks that bear on it:\n", *checked.judgement.cause->focus, subject.file, style);
}

void write_check_text(TextOut& out, const CheckedClaim& checked, const Subject& subject, const Style& style) {
  const Judgement& judgement = checked.judgement;
  const auto* output = std::get_if<PrintsExactly>(&checked.claim);
  out << verdict_sentence(checked, subject.setup, style) << '\n';
  if (const std::optional<Duration>& until = subject.setup.limits.until) {
    out << fmt::format("--until cuts each run at {}, and nothing later was checked.\n", in_milliseconds(*until));
  }
  out << omissions_text(judgement.coverage.omissions, style);
  if (checked.typed) out << reading_of(*output, style);
  if (judgement.verdict == Verdict::possible || judgement.verdict == Verdict::unknown) {
    out << unfinished_text(judgement.coverage, subject.file, style);
    if (judgement.only_pause_left) {
      out << fmt::format("No order fails without a pause of up to {}. To ask only that, add --slack {}.\n",
                         in_milliseconds(subject.setup.bounds.pause), to_milliseconds(*subject.setup.bounds.slack));
    }
  }
  if (output != nullptr && judgement.mismatch) out << '\n' << mismatch_text(*output, judgement, subject.file, style);
  if (checked.reversal) {
    const std::string reason = reversal_text(*checked.reversal, judgement.against_claim->outcome, subject.file, style);
    if (!reason.empty()) out << '\n' << reason;
  }
  write_test_verdicts(out, judgement.tests, subject, style);
  write_evidence(out, checked, subject, style);
  out << opinions_text(checked.opinions, subject.setup.host);
}

}  // namespace tickwise
