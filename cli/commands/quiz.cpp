#include <fmt/core.h>

#include <algorithm>

#include "cli/frame/command.hpp"
#include "cli/frame/course_options.hpp"
#include "cli/frame/output_files.hpp"
#include "cli/frame/prompt.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "oracle/compare/opinions.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/words.hpp"
#include "reports/page/sheet.hpp"
#include "reports/teach/quiz_text.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// A guess is one line. If that holds just one of several printed lines, the rest follow, up to a blank line.
std::optional<std::string> ask_for_guess(const std::vector<Tile>& tiles) {
  std::optional<std::string> guess;
  do {
    guess = ask("> ");
  } while (guess && (without_blanks(*guess).empty() || without_blanks(*guess) == "---"));
  if (!guess || is_one_of(without_blanks(*guess), {"skip", "quit"})) return guess;
  if (read_guess(*guess, tiles).lines.size() != 1) return guess;
  std::size_t lines = 0;
  for (const Tile& tile : tiles) lines += tile.times;
  for (std::size_t count = 1; count < lines; ++count) {
    const std::optional<std::string> next = ask("  ");
    if (!next || next->empty()) break;
    *guess += '\n' + *next;
  }
  return guess;
}

class QuizCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_course(options, course_);
    options.number("--count", count_, "Ask at most this many", 1);
    options.value("--seed", "N", "Shuffle the puzzles by this seed (default: in order)",
                  [this](const std::string& typed) { seed_ = parse_number(typed); });
    options.text("--answer", "TEXT", answer_, "The guess for one program, instead of reading it from standard input");
    options.text("--sheet", "DIR", sheet_, "Write questions.html and answers.html to print, instead of asking");
    options.conflict("--answer", "--sheet");
    declare_host(options, overrides_);
    declare_study(options, overrides_, course_.input, search_);
  }

  Status run() override {
    collection_ = course_.path == standard_input_path ? pasted() : load_course(course_);
    if (answer_ && collection_.puzzles.size() > 1) throw InputError("--answer is for one program; name one");
    std::vector<Puzzle>& puzzles = collection_.puzzles;
    for (std::size_t left = puzzles.size(); seed_ && left > 1; --left) {
      std::swap(puzzles[left - 1], puzzles[mix(mix(*seed_) + left) % left]);
    }
    return sheet_ ? write_sheet(*sheet_) : ask_all();
  }

 private:
  [[nodiscard]] Collection pasted() {
    InputRequest input = course_.input;
    input.path = standard_input_path;
    PastedSnippet snippet = ask_for_snippet(!answer_ && !sheet_);
    if (snippet.guess) answer_ = std::move(snippet.guess);
    std::unique_ptr<Source> source =
        source_from_text(std::move(snippet.code), input.kind.value_or(InputKind::js), input);
    return {.single = true, .puzzles = {make_puzzle(input.path, std::move(source))}};
  }

  /// Of several puzzles, those that make no question on the host are passed over.
  [[nodiscard]] std::optional<Study> study_for_quiz(const Puzzle& puzzle) const {
    const std::vector<Host>& hosts = puzzle.source->settings().hosts;
    const auto is_of_family = [&](Host host) { return host.family == overrides_.host->family; };
    if (!collection_.single && overrides_.host && !hosts.empty() && std::ranges::none_of(hosts, is_of_family))
      return {};
    try {
      Study found = study(*puzzle.source, choose_setup(*puzzle.source, overrides_), Seed{0}, search_);
      if (suits_a_quiz(found)) return found;
    } catch (const InputError& error) {
      if (collection_.single) throw;
      note_left_out(error.what());
    }
    return std::nullopt;
  }

  /// Calls `take` with each question until it returns false.
  void for_each_question(const auto& take) const {
    std::uint64_t number = 0;
    for (const Puzzle& puzzle : collection_.puzzles) {
      const std::optional<Study> found = study_for_quiz(puzzle);
      if (found && (!take(puzzle, *found, ++number) || number == count_)) return;
    }
    if (number == 0)
      throw InputError(
          "nothing to ask: a quiz needs a program that ends and prints from 1 to 50 lines, with no times or random "
          "numbers in them");
  }

  [[nodiscard]] Status write_sheet(const std::filesystem::path& folder) const {
    Sheet sheet;
    for_each_question([&](const Puzzle& puzzle, const Study& found, std::uint64_t /*number*/) {
      sheet.add(puzzle, found);
      return true;
    });
    prepare_page_folder(folder, {"questions.html", "answers.html"});
    write_file(folder / "questions.html", sheet.questions());
    write_file(folder / "answers.html", sheet.answers());
    print(fmt::format("Wrote {} to {}, and the key to {}\n", count_of(sheet.size(), "question"),
                      printable((folder / "questions.html").string()), printable((folder / "answers.html").string())));
    return Status::done;
  }

  Status ask_all() {
    if (!collection_.single)
      print("Any legal order is right. Type \"skip\" to see the answer, or \"quit\" to stop.\n\n");
    for_each_question([&](const Puzzle& puzzle, const Study& found, std::uint64_t number) {
      if (!collection_.single) print(style_of().accent(fmt::format("Question {}. ", number)));
      return ask_one(puzzle, found);
    });
    if (undecided_) return Status::limited;
    return score_.right == score_.answered ? Status::done : Status::failed;
  }

  /// A guess that is wrong here may be what the learner has seen elsewhere.
  [[nodiscard]] std::string other_hosts_text(const Source& source, const PrintsExactly& guess,
                                             const Judgement& judgement, Host asked) const {
    std::string text;
    for (const Opinion& opinion : other_opinions(source, overrides_, guess, judgement.verdict)) {
      if (opinion.host.family != asked.family) text += fmt::format("On {} your order is legal.\n\n", opinion.host.name);
    }
    return judgement.verdict == Verdict::never ? text : "";
  }

  /// Returns whether the learner wants to go on.
  bool ask_one(const Puzzle& puzzle, const Study& found) {
    const Style style = style_of();
    const Listing question = question_of(puzzle, found.setup.host);
    const std::vector<Tile> tiles = tiles_of(question, found);
    print(question_text(question, found.setup.host, tiles, style));
    const std::optional<std::string> typed = answer_ ? answer_ : ask_for_guess(tiles);
    if (!typed && course_.path == standard_input_path) {
      throw InputError("no guess came after the code; put it after a line of ---, or give --answer");
    }
    if (!typed || without_blanks(*typed) == "quit") return false;

    bool right = false;
    if (without_blanks(*typed) != "skip") {
      const PrintsExactly guess = read_guess(*typed, tiles);
      search_.bounds = found.setup.bounds;
      const Judgement judgement = check(*puzzle.source->simulate(found.setup.host, found.setup.limits), guess, search_);
      print('\n' + guess_text(guess, judgement, puzzle, found, style));
      if (!judgement.for_claim) print(other_hosts_text(*puzzle.source, guess, judgement, found.setup.host));
      right = judgement.for_claim.has_value();
      undecided_ = undecided_ || judgement.verdict == Verdict::unknown;
      score_.right += right ? 1 : 0;
      score_.answered += judgement.verdict == Verdict::unknown ? 0 : 1;
    }
    print(solution_text(puzzle, found, right, style) + '\n' + score_text(score_, style) +
          (collection_.single ? "" : "\n"));
    return true;
  }

  CourseRequest course_;
  std::uint64_t count_ = UINT64_MAX;
  std::optional<Seed> seed_;
  std::optional<std::string> answer_;
  std::optional<std::string> sheet_;
  Overrides overrides_;
  SearchOptions search_ = brief_search();
  Collection collection_;
  Score score_;
  bool undecided_ = false;
};

}  // namespace

extern const CommandEntry quiz_command{"quiz", "Guess the order of puzzles, and keep score",
                                       R"(  tickwise quiz                                  the catalogue, from the start
  tickwise quiz --topic async --seed 4 --count 5
  tickwise quiz -                                paste a snippet, then guess
  tickwise quiz lesson.md --sheet handout        questions and key, to print
Status: 0 if every answer given was right, else 1.
)",
                                       make_command<QuizCommand>};

}  // namespace tickwise
