#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <ostream>

#include "oracle/text/lesson.hpp"
#include "oracle/text/lines.hpp"
#include "oracle/text/output_comments.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// In `markdown`, "@" stands for a js block of three lines. `found` gives each program's line, host and keys,
/// with a "?" before those that only stand near it.
struct ReadingCase {
  std::string_view rule;
  std::string_view markdown;
  std::string_view found;
  friend std::ostream& operator<<(std::ostream& out, const ReadingCase& row) { return out << row.rule; }
};

const std::vector<ReadingCase> reading_cases{
    {"an output block", "@\n```output\na\nb\n```", "1[a|b]"},
    {"a fence names the host and owns up to a race", "@```output possible node@10\na\n```", "1[possible node@10 a]"},
    {"one program has a key for each host", "@```output node\na\n```\n```output browser\nb\n```",
     "1[node a][browser b]"},
    {"the program's fence names a host", "```JavaScript firefox {2}\nf()\n```", "1firefox"},
    {"a plain block after Output", "@\n**Output:**\n\n```\na\n```", "1[a]"},
    {"an indented block after a sentence", "@\nThis prints:\n\n    a\n    b\n", "1[a|b]"},
    {"a heading announces the answer", "## Q\n@## Answer\n\n```text\na\n```", "2[a]"},
    {"inside details", "@\n<details><summary><b>Answer</b></summary>\n\n```\na\n```\n\n</details>", "1[a]"},
    {"a fence straight under summary", "@\n<details>\n<summary>Show output</summary>\n```\na\n```\n</details>", "1[a]"},
    {"the same with CR alone", "@\r<details>\r<summary>Show output</summary>\r```\ra\r```\r</details>", "1[a]"},
    {"a pre element", "@\n<details><summary>Answer</summary>\n<pre>\na\nb\n</pre></details>", "1[a|b]"},
    {"a code span", "@\nOutput: `a b`", "1[`a b`]"},
    {"output coloured as JavaScript", "@Output:\n```js\na\n```", "1[a]"},
    {"the shell prompt is no output", "@Output:\n```console\n$ node x.js\na\n\n```", "1[a]"},
    {"a label names the host", "@Output in Node 10:\n```\na\n```\nOutput in Chrome:\n```\nb\n```",
     "1[node@10 a][chromium b]"},
    {"CRLF, in a list", "1. Run\r\n   ```js\r\n   f()\r\n   ```\r\n   Output:\r\n   ```\r\n   a\r\n   ```\r\n",
     "2[?Run][a]"},
    {"a comment of several lines", "```js\nf()\n// Output:\n// a\n// b\n```", "1[a|b]"},
    {"a block comment", "```js\nf()\n/*\n * Expected output:\n * a\n */\n```", "1[a]"},
    {"comments beside statements are a key each", "```js\nf() // Output: a\ng() // output: b\n```", "1[a][b]"},
    {"comments in a row are a list", "```js\nf()\n// Output: a\n// Output: b\n```", "1[a|b]"},
    {"an explanation ends a comment", "```js\nf()\n// Output:\n// a\n// Explanation: so\n```", "1[a]"},
    {"a block of comments alone is the key of the one before", "@```js\n// Output:\n// a\n```", "1[a]"},
    {"a list of code spans", "@\nOutput:\n\n1. `a` first\n2. `b`", "1[?a|b]"},
    {"a line of words", "@\n**Answer:** a, b", "1[a, b]"},
    {"prose that mentions output", "@\nThe output is below. Note the timer.\n```\na\n```", "1[?a]"},
    {"a string is no comment", "```js\nf('// Output: a')\n```", "1"},
    {"a command is no key", "@```\nnode x.js\n```", "1"},
    {"only the last sentence is a label", "@The output is odd. Run it so:\n```sh\na\n```", "1[?a]"},
    {"front matter is no heading", "---\ntitle: T\n---\n@", "4"},
    {"a callout holds programs", "````warn\n@````", "2"},
    {"an example of Markdown holds none", "````markdown\n@````", ""},
    {"a wrong answer is no key", "@A common wrong answer:\n```\nb\n```", "1"},
    {"a question is no label", "@What is the output?\n```\nf()\n```", "1[?f()]"},
    {"a key does not reach back into another section", "# A\n@# B\nOutput:\n```\na\n```", "2"},
    {"a key belongs to the nearest program", "@@Output:\n```\na\n```", "1 4[a]"},
    {"another language ends the search", "@```python\nf()\n```\nOutput:\n```\na\n```", "1"},
    {"a block can opt out", "```js unchecked\nf()\n```\n```output\na\n```", "1"},
    {"a commented-out block is no program", "<!--\n@-->", ""},
};

std::string summary_of(const std::vector<LessonBlock>& blocks) {
  std::string text;
  for (const LessonBlock& block : blocks) {
    text += (text.empty() ? "" : " ") + std::to_string(block.line) + block.host;
    for (const AnswerKey& key : block.keys) {
      const bool is_nearby = key.standing == AnswerKey::Standing::nearby;
      if (is_nearby && key.form != AnswerKey::Form::listing) continue;
      text += std::string{"["} + (key.possible ? "possible " : "") + (is_nearby ? "?" : "");
      if (!key.host.empty()) text += key.host + ' ';
      for (const std::string_view line : LinesOf{without_blanks(key.text)}) text.append(line) += '|';
      text.back() = ']';
    }
  }
  return text;
}

BOOST_DATA_TEST_CASE(lessons_give_their_programs_and_keys, boost::unit_test::data::make(reading_cases), row) {
  std::string markdown;
  char previous = 0;
  for (const char letter : row.markdown) {
    markdown += letter == '@' && previous != 'e' ? "```js\nf()\n```\n" : std::string(1, letter);
    previous = letter;
  }
  BOOST_TEST(summary_of(read_lesson(markdown)) == row.found);
}

BOOST_AUTO_TEST_CASE(a_quiz_hides_comments_and_keeps_line_numbers) {
  BOOST_TEST(without_comments("f('//'); // => a\n/* Output:\nb */\ng(); // 1\n// input: click #a\n") ==
             "f('//'); \n\n\ng(); \n// input: click #a\n");
}

}  // namespace
}  // namespace tickwise
