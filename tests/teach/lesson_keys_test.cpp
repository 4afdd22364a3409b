#include <boost/algorithm/string/replace.hpp>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <ostream>

#include "oracle/golden/block_keys.hpp"
#include "oracle/system/files.hpp"
#include "sim/script/script.hpp"
#include "tests/support/files.hpp"

namespace tickwise {
namespace {

/// The strongest verdict on each block: "wrong", "unsure", "right" or "none".
std::string verdicts_on(std::string_view markdown) {
  using enum KeyVerdict::Result;
  std::string verdicts;
  for (const LessonBlock& block : read_lesson(markdown)) {
    const std::vector<JudgedKey> keys = verify_keys(block, {.path = "lesson.md"}, {}, {});
    const auto has = [&](KeyVerdict::Result result) {
      return std::ranges::any_of(keys, [&](const JudgedKey& key) { return key.verdict.result == result; });
    };
    if (!verdicts.empty()) verdicts += ' ';
    verdicts += has(wrong) ? "wrong" : (has(unsure) ? "unsure" : (has(right) ? "right" : "none"));
  }
  return verdicts;
}

/// "@" stands for a program that prints now, soon and late, and "%" for its code. "<1>" and "<2>" stand for the first
/// two of those lines.
struct KeyCase {
  std::string_view rule;
  std::string markdown;
  std::string_view verdicts = "right";
  friend std::ostream& operator<<(std::ostream& out, const KeyCase& row) { return out << row.rule; }

  [[nodiscard]] std::string lesson(std::string_view first = "now", std::string_view second = "soon") const {
    std::string text = boost::replace_all_copy(markdown, "@", "```js\n%```\n\n");
    boost::replace_all(text, "%",
                       "setTimeout(() => console.log('late'), 1000);\n"
                       "Promise.resolve().then(() => console.log('soon'));\nconsole.log('now');\n");
    boost::replace_all(text, "<1>", first);
    boost::replace_all(text, "<2>", second);
    return text;
  }
};

const std::vector<KeyCase> forms_of_keys{
    {"a block with no label", "@```\n<1>\n<2>\nlate\n```"},
    {"a Chinese sentence", "@输出结果是：<1>、<2>、late。"},
    {"a Korean sentence", "@`<1>`, `<2>` 그리고 `late`가 출력된다."},
    {"a Korean heading", "## 문제\n@## 결과\n```\n<1>\n<2>\nlate\n```"},
    {"a Spanish fold", "@<details><summary>Respuesta</summary>\n\n<1> → <2> → late, porque es así.\n\n</details>"},
    {"bare lines in a fold",
     "@<details> <summary><b>Output</b></summary>\n<1>\n<2>\nlate\n</details> <details><summary>Why</summary>\n\nSo."},
    {"comments with a blank line", "```js\n%// Output:\n// <1>\n// <2>\n//\n// late\n```"},
    {"comments, and prose after a blank one", "```js\n%// Output:\n// <1>\n// <2>\n// late\n//\n// Timers wait.\n```"},
    {"a list", "@Ausgabe:\n\n1. <1>\n2. <2>\n3. late"},
    {"a list of code spans with reasons", "@Output:\n\n- `<1>` is first\n- `<2>` is next\n- `late` is last"},
    {"numbered lines", "@```\n1. <1>\n2. <2>\n3. late\n```"},
    {"a line about time", "@```\n<1>\n<2>\n(after 1 second)\nlate\n```"},
    {"time beside a line", "@Output:\n```\n<1>\n<2>\nlate after 1s\n```"},
    {"time in Chinese", "@```\n<1>\n<2>\n1秒后\nlate\n```"},
    {"time in an output fence", "@```output\n<1>\n<2>\n... 1000 ms later ...\nlate\n```"},
    {"remarks that name other lines", "@```\n<1> // late waits\n<2> (before late)\nlate  <- a task\n```"},
    {"quoted output coloured as JavaScript", "@```js\n'<1>'\n'<2>'\n'late'\n```"},
    {"a prompt with a folder", "@```console\nme:~/app$ node order.js\n<1>\n<2>\nlate\nme:~/app$ node -v\n```"},
    {"comments under the code", "```js\n%// <1>\n// <2>\n// late\n```"},
    {"a comment with a Japanese label", "```js\n%\n/* 出力：<1>, <2>, late */\n```"},
    {"a block of comments", "@```js\n// <1> <2> late\n```"},
    {"a block before the code", "Expected:\n```\n<1>\n<2>\nlate\n```\n@"},
    {"options with a Chinese answer", "@- A: `late` 和 `now`\n- B: `<1>` `<2>` 和 `late`\n\n#### 答案：B"},
    {"options on lines of their own", "@a) late, now\nb) <1>, <2>, late\n\n**Answer: b)** since"},
    {"numbered options", "@1. late\n2. <1> <2> late\n\n<details><summary>답</summary>\n\n답: 2\n\n</details>"},
    {"a ticked option", "@- [ ] late now soon\n- [x] <1> <2> late"},
    {"an answer in a sentence", "@- A. late\n- B. <1>, <2>, late\n\nThe correct answer is B."},
};

BOOST_DATA_TEST_CASE(a_key_passes_until_two_lines_are_swapped, boost::unit_test::data::make(forms_of_keys), row) {
  if (!has_script_engine()) return;
  BOOST_TEST(verdicts_on(row.lesson()) == "right");
  BOOST_TEST(verdicts_on(row.lesson("soon", "now")) == "wrong");
}

std::string js(std::string_view code, std::string_view key = {}) {
  return "```js\n" + std::string{code} + "\n```\n" +
         (key.empty() ? "" : "Output:\n```\n" + std::string{key} + "\n```\n");
}

const std::vector<KeyCase> doubts_and_faults{
    {"a line that is never printed", "@Output:\n```\nnow\nsoon\nnever\nlate\n```", "wrong"},
    {"a missing line", "@Output:\n```\nnow\nlate\n```", "wrong"},
    {"a key that breaks off", "@Output:\n```\nnow\nsoon\n...\n```", "unsure"},
    {"a fence takes no extra words", "@```output\nnow then\nsoon\nlate\n```", "wrong"},
    {"a wildcard", "@```output\nnow\nso[..]\nlate\n```"},
    {"a diagram", "@```\ntimers hold late\nmicrotasks hold soon\nstack holds now\n```", "none"},
    {"prose in the order of the code", "@It sets a timer for `late`, makes a promise for `soon` and logs `now`.",
     "none"},
    {"a guess beside the key", "@You may expect late, soon, now.\n\n```\nnow\nsoon\nlate\n```"},
    {"a key between two programs",
     js("console.log('late'); console.log('soon'); console.log('now');") + "\nnow soon late\n\n@", "none right"},
    {"a question for the order that cannot be",
     js("setTimeout(() => console.log('t')); setImmediate(() => console.log('i')); console.log('s');") +
         "- A: s t i\n- B: s i t\n- C: t s i\n\nAnswer: C",
     "unsure"},
    {"another option is the output", js("console.log(typeof 1)") + "- A: `number`\n- B: `string`\n\n답: B", "wrong"},
    {"a wrong value with no label", js("console.log(1 + 1)") + "\n```\n3\n```", "wrong"},
    {"a wrong value beside its statement", js("console.log(0);\nconsole.log(1 + 1); // 3"), "wrong"},
    {"a string is no number in a list", js("console.log([0 + '']); // [0]"), "wrong"},
    {"values of a loop", js("for (const i of [0, 1]) console.log(i); // 0, then 1")},
    {"a comment beside a call", js("function f(n) { console.log(n * 2); }\nf(1); // 2\nf(2); // 4, as it doubles")},
    {"a value after a caption", js("console.log('sum', 1 + 2); // 3")},
    {"a comment that is no value", js("console.log(1 + 1); // adds them"), "none"},
    {"alert shows undefined", js("alert([][0]); // undefined\nalert([1, 2]); // 1,2")},
    {"statements numbered in order", js("setTimeout(() => console.log('b')); // 2\nconsole.log('a'); // 1")},
    {"statements numbered wrongly", js("console.log('a'); // 2\nsetTimeout(() => console.log('b')); // 1"), "wrong"},
    {"numbers for reference", js("setTimeout(() => console.log('b')); // 1\nconsole.log('a'); // 2"), "unsure"},
    {"a browser's values", js("console.log(Promise.resolve(5)); console.log(new Set([1])); console.log([1, , , 2]);",
                              "Promise {<fulfilled>: 5}\n{1}\n(4) [1, empty × 2, 2]")},
    {"an error by its name", js("console.log(1); null.x;", "1\nUncaught TypeError: worded by another engine")},
    {"standard error in its place", js("console.log('a'); console.error('b');", "a\nb")},
    {"standard error out of place", js("console.log('a'); console.error('b');", "b\na"), "wrong"},
    {"strict mode", js("(function () { console.log(this); })(); // undefined")},
    {"an order that only a browser has",
     js("setTimeout(() => console.log('one'), 1); setTimeout(() => console.log('zero'));", "zero\none"), "unsure"},
    {"a fragment", js("console.log(earlier);", "1"), "unsure"},
    {"an exercise", js("function sum() { /* your code */ return 0; }\nconsole.log(sum(1, 2)); // 3"), "unsure"},
    {"a random number", js("console.log(Math.floor(Math.random() * 1e6)); // 7"), "unsure"},
    {"an API that is not modelled", js("console.log(require('child_process').execSync('ls'));", "a"), "unsure"},
};

BOOST_DATA_TEST_CASE(a_key_fails_only_beyond_doubt, boost::unit_test::data::make(doubts_and_faults), row) {
  if (has_script_engine()) BOOST_TEST(verdicts_on(row.lesson()) == row.verdicts);
}

/// A lesson of tests/data/lessons, and a change that makes its first key wrong.
struct LessonCase {
  std::string_view file;
  std::string_view right;
  std::string_view wrong;
  friend std::ostream& operator<<(std::ostream& out, const LessonCase& row) { return out << row.file; }
};

const std::vector<LessonCase> whole_lessons{
    {"array-comment.md", "[{ id: 1, label: 'Row number 1' }, { id: 2, label: 'Row number 2' }",
     "[{ id: 2, label: 'Row number 2' }, { id: 1, label: 'Row number 1' }"},
    {"bare-comment.md", "now soon", "soon now"},
    {"devtools-format.md", "waiting\n[1, 2]", "[1, 2]\nwaiting"},
    {"key-before-code.md", "soon late", "late soon"},
    {"korean-label.md", "now\nsoon", "soon\nnow"},
    {"mdx.mdx", "now, soon", "soon, now"},
    {"multiple-choice.md", "Answer: B", "Answer: A"},
    {"one-annotated-line.md", "Output: 8", "Output: 9"},
    {"shell-transcript.md", "soon\nlate", "late\nsoon"},
};

BOOST_DATA_TEST_CASE(lessons_pass_as_they_are_written, boost::unit_test::data::make(whole_lessons), row) {
  if (!has_script_engine()) return;
  const std::string lesson = read_text(testing::project_path("tests/data/lessons") / row.file);
  BOOST_TEST(boost::replace_all_copy(verdicts_on(lesson), " right", "") == "right");
  BOOST_TEST(verdicts_on(boost::replace_first_copy(lesson, row.right, row.wrong)).starts_with("wrong"));
}

}  // namespace
}  // namespace tickwise
