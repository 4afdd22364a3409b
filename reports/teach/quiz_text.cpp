#include "reports/teach/quiz_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/teach/explain_text.hpp"
#include "reports/teach/sentences.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/mismatch_text.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/search_phrases.hpp"

namespace tickwise {
namespace {

std::string numbered_code(const Listing& listing, const Style& style) {
  const std::size_t digits = std::to_string(listing.first_line + listing.lines.size()).size();
  std::string text;
  std::uint32_t number = listing.first_line;
  for (std::string line : listing.lines) {
    for (std::size_t tab = 0; (tab = line.find('\t', tab)) != std::string::npos;) line.replace(tab, 1, "  ");
    text += style.dim(pad_left(std::to_string(number++), digits + 2));
    text += line.empty() ? "\n" : fmt::format("  {}\n", printable(line));
  }
  return text;
}

/// Why a guess cannot go on as it does after its first `place` lines. Empty if no traced run gets that far.
std::string mistake_reason(const PrintsExactly& guess, std::size_t place, const Puzzle& puzzle, const Study& study,
                           const Style& style) {
  std::string beginning;
  for (std::size_t line = 0; line < place; ++line) beginning.append(guess.lines.line_at(line)) += '\n';
  for (std::size_t run = 0; run < study.runs.size(); ++run) {
    if (!study.runs[run].traced.outcome.output.view().starts_with(beginning)) continue;
    const Cast cast = cast_of(study, run, puzzle.source->name(), line_numbers_in_quiz(puzzle));
    return reason_text(Mistakes{cast, study.exploration.orders}.why_not(place, guess.lines.line_at(place)), style);
  }
  return {};
}

}  // namespace

LineNumbers line_numbers_in_quiz(const Puzzle& puzzle) {
  return puzzle.listing.kind == InputKind::json ? LineNumbers::hidden : LineNumbers::shown;
}

std::string question_sentence(const Listing& question, Host host) {
  return fmt::format("What does this{} print {}?", question.kind == InputKind::mjs ? " ES module" : "",
                     host_phrase(host));
}

std::string question_text(const Listing& question, Host host, const std::vector<Tile>& tiles, const Style& style) {
  std::string text =
      fmt::format("{}\n\n{}\n", style.bold(question_sentence(question, host)), numbered_code(question, style));
  if (tiles.front().key.empty()) {
    for (const Tile& tile : tiles) text += "  " + printable(tile.line);
    return text + "\n\nType the lines that are printed, in order.\n";
  }
  for (const Tile& tile : tiles) text += fmt::format("  {}  {}\n", style.accent(tile.key + ')'), printable(tile.line));
  return text + "\nType the lines that are printed, or their keys, in order.\n";
}

std::string guess_text(const PrintsExactly& guess, const Judgement& judgement, const Puzzle& puzzle, const Study& study,
                       const Style& style) {
  if (judgement.for_claim) return style.good("Right.") + '\n';
  std::string text = judgement.verdict == Verdict::never
                         ? style.bad("Wrong.")
                         : style.warning("Undecided.") + " No run was found that prints this, so it is not scored.";
  if (judgement.margin && judgement.margin->kind == Margin::Kind::exact) {
    text += fmt::format(" That order cannot come {}.", margin_phrase(*judgement.margin));
  }
  if (!judgement.mismatch) return text + '\n';
  const std::size_t place = judgement.mismatch->line - 1;
  if (place == guess.lines.size()) return text + " Those lines are right so far, but more lines are printed.\n\n";
  Judgement shown = judgement;
  shown.mismatch->instead.reset();
  return fmt::format("{}\n\n{}{}\n", text, mismatch_text(guess, shown, puzzle.source->name(), style),
                     mistake_reason(guess, place, puzzle, study, style));
}

std::string solution_text(const Puzzle& puzzle, const Study& study, bool guessed, const Style& style) {
  constexpr std::size_t most_orders_shown = 6;
  const std::vector<Witness>& orders = study.exploration.orders;
  std::string text = wrap(orders_sentence(study, puzzle.source->name()), style.width);
  const std::size_t shown = guessed && orders.size() == 1 ? 0 : std::min(orders.size(), most_orders_shown);
  for (std::size_t index = 0; index < shown; ++index) {
    std::string lines;
    for (const std::string_view line : split_lines(orders[index].outcome.output)) {
      lines += (lines.empty() ? "" : style.dim(" → ")) + printable(line);
    }
    text += wrap(lines, style.width, "  ");
  }
  if (shown != 0 && shown < orders.size()) text += fmt::format("  and {} more\n", with_commas(orders.size() - shown));
  if (puzzle.description.empty()) return text;
  return text + '\n' + wrap(style.bold(printable(puzzle.title) + '.'), style.width) +
         wrap(printable(puzzle.description), style.width);
}

std::string score_text(const Score& score, const Style& style) {
  return style.bold(fmt::format("Score: {} of {}", score.right, score.answered)) + '\n';
}

}  // namespace tickwise
