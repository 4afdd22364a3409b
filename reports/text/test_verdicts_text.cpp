#include "reports/text/test_verdicts_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "oracle/text/lines.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/cause_text.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

constexpr std::string_view under_a_test = "             ";

std::string styled_word(const TestVerdict& test, const Style& style) {
  const std::string word = fmt::format("{:9}", verdict_word(test));
  if (test.is_skipped()) return style.dim(word);
  return test.verdict == Verdict::always  ? style.good(word)
         : test.verdict == Verdict::never ? style.bad(word)
                                          : style.warning(word);
}

void write_error(TextOut& out, std::string_view error) {
  constexpr int most_lines = 4;
  int written = 0;
  for (const std::string_view line : LinesOf{error}) {
    if (!line.empty() && written++ < most_lines) out << under_a_test << printable(line) << '\n';
  }
}

}  // namespace

std::string_view verdict_word(const TestVerdict& test) {
  return test.is_skipped() ? "skipped" : to_string(test.verdict);
}

void write_test_verdicts(TextOut& out, const std::vector<TestVerdict>& tests, const Subject& subject,
                         const Style& style) {
  if (std::ranges::all_of(tests, &TestVerdict::is_skipped)) return;
  out << "\nWhether each test passes:\n";
  std::string last_gap;
  for (const TestVerdict& test : tests) {
    const std::string place = place_phrase(test.usual.site, subject.file);
    out << fmt::format("  {}  {}{}\n", styled_word(test, style), printable(test.usual.name),
                       place.empty() ? "" : style.dim(" (" + place + ")"));
    if (const std::optional<std::string> error = test.error()) {
      write_error(out, *error);
    } else if (test.failure) {
      out << under_a_test << "In one order the process ends without having run it to its end.\n";
    }
    if (test.cause)
      out << cause_text(test.failure ? "It fails" : "It usually fails. It passes", *test.cause, style, under_a_test);
    if (test.failure) out << under_a_test << replay_command(subject, *test.failure) << '\n';
    const std::string gap = gap_phrase(test.coverage, subject.file);
    if (!gap.empty() && gap != std::exchange(last_gap, gap))
      out << wrap(fmt::format("The search is unfinished: {}.", gap), style.width, under_a_test);
  }
}

}  // namespace tickwise
