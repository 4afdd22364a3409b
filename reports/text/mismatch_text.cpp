#include "reports/text/mismatch_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/text/callbacks.hpp"
#include "reports/text/ending.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

/// The claim's lines up to the first wrong one, which is marked.
std::string claim_excerpt(const PrintsExactly& claim, std::size_t wrong, const Style& style) {
  constexpr std::size_t lines_before = 4;
  constexpr std::size_t widest = 100;
  std::vector<Row> rows;
  for (std::size_t line = wrong > lines_before ? wrong - lines_before : 1; line <= wrong; ++line) {
    const std::string number = pad_left(std::to_string(line), std::to_string(wrong).size());
    const std::string text =
        line <= claim.lines.size() ? clip(printable(claim.lines.line_at(line - 1)), widest) : "(the end)";
    rows.push_back(line == wrong ? Row{style.bad("> " + number), style.bad(text)}
                                 : Row{style.dim("  " + number), text});
  }
  return table(rows);
}

std::string candidates_phrase(const Mismatch& mismatch) {
  constexpr std::size_t most_named = 8;
  const std::vector<std::string>& lines = mismatch.possible_here;
  std::vector<std::string> named;
  for (std::size_t index = 0; index < std::min(lines.size(), most_named); ++index)
    named.push_back(in_quotes(lines[index]));
  if (lines.size() > most_named) named.push_back(count_of(lines.size() - most_named, "other line"));
  if (!mismatch.exit_codes_here.empty() || mismatch.stays_alive_here) named.emplace_back("the end of the output");
  return list_of(named, "or");
}

std::string mismatch_sentence(const PrintsExactly& claim, const Mismatch& mismatch, bool proven) {
  const bool past_the_end = mismatch.line > claim.lines.size();
  if (past_the_end && !mismatch.exit_codes_here.empty()) {
    std::vector<std::string> codes;
    for (const int code : mismatch.exit_codes_here) codes.push_back(std::to_string(code));
    return fmt::format(
        "The lines are right, but the program then exits with code {}. To claim that, add --exit-code {}.",
        list_of(codes, "or"), codes.front());
  }
  if (past_the_end && mismatch.stays_alive_here) return "The lines are right, but the program then never exits.";
  const std::string candidates = candidates_phrase(mismatch);
  if (candidates.empty()) return fmt::format("The program never gets past line {}.", mismatch.line - 1);
  if (past_the_end) return fmt::format("The claim stops too soon: line {} is {}.", mismatch.line, candidates);
  const std::string_view claimed = claim.lines.line_at(mismatch.line - 1);
  const bool near_miss =
      std::ranges::any_of(mismatch.possible_here, [&](const std::string& line) { return look_alike(line, claimed); });
  return fmt::format("Line {} {} {}; what can come there is {}.{}", mismatch.line, proven ? "cannot be" : "was never",
                     in_quotes(claimed), candidates,
                     near_miss ? " The difference is only in letter case, spacing or characters that look alike." : "");
}

}  // namespace

std::string mismatch_reason(const Mismatch& mismatch, std::string_view file, const Style& style) {
  if (!mismatch.instead) return {};
  const std::string first = capitalized(callback_phrase(*mismatch.instead, file));
  std::string sentence = first + " prints there.";
  if (mismatch.claimed && mismatch.rule == nullptr && mismatch.claimed == mismatch.instead) {
    sentence = first + " prints both lines, in the other order.";
  } else if (mismatch.claimed && callback_phrase(*mismatch.claimed, file) == callback_phrase(*mismatch.instead, file)) {
    sentence = fmt::format("{} that prints {} runs before the one that prints {}.", first,
                           in_quotes(mismatch.instead->first_line), in_quotes(mismatch.claimed->first_line));
  } else if (mismatch.claimed) {
    sentence = fmt::format("{} prints before {}.", first, callback_phrase(*mismatch.claimed, file));
  }
  return wrap(sentence, style.width) + (mismatch.rule == nullptr ? "" : rule_text(*mismatch.rule, style, "  "));
}

std::string mismatch_text(const PrintsExactly& claim, const Judgement& judgement, std::string_view file,
                          const Style& style) {
  const Mismatch& mismatch = *judgement.mismatch;
  std::string text = claim_excerpt(claim, mismatch.line, style) + '\n' +
                     wrap(mismatch_sentence(claim, mismatch, judgement.verdict == Verdict::never), style.width) +
                     mismatch_reason(mismatch, file, style);
  // A crash or starvation is the likely cause where the output ends early.
  if (mismatch.possible_here.empty() && judgement.against_claim) {
    text += ending_notes(judgement.against_claim->outcome, style);
  }
  return text;
}

}  // namespace tickwise
