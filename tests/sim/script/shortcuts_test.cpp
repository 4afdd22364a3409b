// Properties of random programs with counts, recursions, waits and readings: no verdict depends on how the text is
// laid out or what its names are, and no output on whether the shortcuts are taken.

#include <fmt/core.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include "oracle/search/replay.hpp"
#include "sim/script/script.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/draws.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

/// Each name in a program starts with a dollar sign, and a tilde stands where a comment may.
class SlowProgram : private Draws {
 public:
  explicit SlowProgram(std::uint64_t seed) : Draws(seed) {}

  /// Loops and recursions, which print all that they leave, and the time that they took.
  std::string computing() {
    std::string text;
    for (int count = 0; count < 3; ++count) text += "(() => {" + (draw(4) == 0 ? recursion() : loop()) + "})();";
    return text + "console.log(performance.now());";
  }

  /// Two callbacks whose order depends on how long some code takes.
  std::string racing(Family family) {
    constexpr std::array blocks{"const $t = Date.now();~ while (Date.now() - $t <~ 30)~;",
                                "const $e = performance.now() + 3;~ do~ {} while (performance.now() < $e);",
                                "const $t = Date.now(); let $n = 0; while (Date.now() - $t < 12)~ $n++;",
                                "for (let $i = 0;~ $i < 3e9; $i++)~;",
                                "const $f = ($n) => $n < 2 ? 1 :~ $f($n - 1) + $f($n - 2); $f(42);",
                                "const $t = Date.now();~ Math.random();",
                                "if (Math.random() < 2)~ new Date();"};
    constexpr std::array in_node{"setImmediate(() => console.log('b'));", "setTimeout(() =>~ console.log('b'));"};
    constexpr std::array in_browser{
        "requestAnimationFrame(($time) =>~ console.log('b'));",
        "requestIdleCallback(($d) => { while ($d.timeRemaining() > 1)~; console.log('b') });",
        "const $id = setTimeout(() => console.log('b'));~",
        "document.body.offsetHeight;~ scheduler.postTask(() => console.log('b'));",
        "addEventListener('load', () =>~ console.log('b'));"};
    std::string text = fmt::format("setTimeout(() => console.log('a'), {});~", 1 + 10 * draw(4));
    text += fmt::format("{{ {} }}~", pick(blocks));
    return text + (family == Family::node ? pick(in_node) : pick(in_browser));
  }

 private:
  std::string loop() {
    constexpr std::array heads{
        "for (; $i < 40000; $i++)",     "while ($i++ <= 30000.5)",   "for (; $n > -9; $n -= 3)",     "while ($n--)",
        "for (; $i != 30000; $i += 2)", "for (; 2 * $i < $n; ++$i)", "for (; $i < 5e4; $i = $i + 1)"};
    constexpr std::array steps{"$s += $i;",
                               "$s += 0.1;",
                               "$s -= 3 * $i + 1;",
                               "$s = $n + $s;",
                               "$x = $i * $i;",
                               "$x = $s;",
                               "$s += $x;",
                               "$s += $i / 3;",
                               "Math.sqrt($i);",
                               "$x = Math.abs(-$i);",
                               "if ($i > 9000) $s++;",
                               "if ($i % 2) $s++;",
                               "$s += 2 ** 40;",
                               "$s *= 1.00001;",
                               "$x = !$x;",
                               "$s += $g($i);",
                               "$s += '';",
                               "const $y = $i; $x = $y;",
                               "if ($s > 1e8) break;",
                               "$s += $box.step;",
                               "$box.step++;",
                               "Math.random();",
                               "if ($i === 20000) continue;",
                               ""};
    std::string body;
    for (std::uint64_t count = draw(3); count > 0; --count) body += fmt::format("{{ {} }}", pick(steps));
    const char* start = pick(std::array{"0", "0", "0.5", "2 ** 52 - 9e7", "-1e6"});
    return fmt::format(
        "let $i = 0, $n = 50000, $s = {}, $x = 0; const $box = {{ step: 2 }}, $g = ($v) => $v + 1;"
        "{} {{ {} }} console.log($i, $n, $s, $x, $box.step, Math.random());",
        start, pick(heads), body);
  }

  std::string recursion() {
    constexpr std::array bodies{"$f($n - 1) + $f($n - 2)",           "$f($n - 2) * 0.5 - $f($n - 1)",
                                "$f($n - 1) + $f($n - 2) + $c",      "($c++, $f($n - 1) + $f($n - 2))",
                                "$f($n - 1) > $f($n - 3) ? $n : -0", "$f($n - 1.5) + $f($n - 1)"};
    return fmt::format(
        "let $c = 0, $f = ($n) => $n < 2 ? $n : {}; console.log($f(21)); $c += 2;"
        "const $g = $f; if ({}) $f = ($n) => ($c++, $g($n)); console.log($f(17), $c);",
        pick(bodies), draw(2));
  }
};

std::string spelled(std::string text, const std::string& prefix, const std::string& padding) {
  boost::replace_all(text, "$", prefix);
  boost::replace_all(text, "~", padding);
  return text;
}

std::string verdict_on(const std::string& text, Host host) {
  const Exploration found = explore(*script_of(text)->simulate(host, {}), {.details = false});
  return fmt::format("{} {}", joined(orders_of(found)), found.coverage.complete());
}

}  // namespace

BOOST_AUTO_TEST_CASE(shortcuts_change_no_output_and_no_time) {
  for (std::uint64_t seed = 0; seed < programs_for_each_host(60); ++seed) {
    const std::string text = spelled(SlowProgram{seed}.computing(), "", "");
    const auto plain = read_script({.name = "main.js", .text = text, .takes_shortcuts = false});
    BOOST_TEST(told(*script_of(text)) == told(*plain), text);
  }
}

BOOST_AUTO_TEST_CASE(comments_padding_and_names_change_no_verdict) {
  const std::string words = "clearTimeout(id); import('x'); load scroll yield Date.now() offsetHeight timeRemaining ";
  const std::string comment = "/* " + words + std::string(30'000, '-') + " */\n\n  ";
  for (const Host host : {host_named("node"), host_named("chromium")}) {
    for (std::uint64_t seed = 0; seed < programs_for_each_host(16); ++seed) {
      const std::string text = SlowProgram{seed}.racing(host.family);
      const std::string verdict = verdict_on(spelled(text, "", ""), host);
      BOOST_TEST(verdict_on(spelled(text, "", comment), host) == verdict, text);
      BOOST_TEST(verdict_on(spelled(text, "Date_onload_", " "), host) == verdict, text);
    }
  }
}

}  // namespace tickwise::testing
