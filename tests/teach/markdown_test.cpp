#include "oracle/text/markdown.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <ostream>

#include "oracle/text/markdown_html.hpp"
#include "reports/page/lesson_words.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/limits.hpp"

namespace tickwise {
namespace {

std::string blocks_as_text(std::string_view markdown) {
  std::string text;
  read_markdown(markdown, [&](const MarkdownBlock& block) {
    text += fmt::format("{} {}-{} {}\n", static_cast<int>(block.kind), block.line, block.last_line, block.text);
  });
  return text;
}

BOOST_AUTO_TEST_CASE(a_large_document_reads_alike_in_pieces_and_whole) {
  const std::array<std::string, 12> parts{"\n",
                                          std::string(300, 'w') + '\n',
                                          "# heading\n",
                                          "===\n",
                                          "```js\nf()\n\n# code\n```\n",
                                          "- `item`\n",
                                          "  more\n",
                                          "    indented\n",
                                          "> quote\r\n",
                                          "| a |\n|---|\n",
                                          "<!--\n\ncomment -->\n",
                                          "\n"};
  std::string markdown;
  for (std::uint64_t index = 0; markdown.size() <= mebibyte; ++index) markdown += parts.at(mix(index) % parts.size());
  markdown += "\n# end\n";
  // The definition of a link keeps a document whole, and is no block.
  const std::string whole = markdown + "[link]: target\n";
  BOOST_TEST((blocks_as_text(markdown) == blocks_as_text(whole)));
  const auto same = [](std::string_view text) { return std::string{text}; };
  const PageParts page{[](std::uint32_t line) { return std::to_string(line); }, same, same, same};
  BOOST_TEST((markdown_to_html(markdown, page) == markdown_to_html(whole, page)));
}

struct HtmlCase {
  std::string_view markdown;
  std::string_view html;
  friend std::ostream& operator<<(std::ostream& out, const HtmlCase& row) { return out << row.markdown; }
};

const std::vector<HtmlCase> html_cases{
    {"<details onclick=\"x()\"><summary>A</summary><script>y()</script></details>",
     "<details><summary>A</summary></details>\n"},
    {"[z](javascript:z()) <a href=' JavaScript:z()'>z</a>", "<p><a>z</a> <a>z</a></p>\n"},
    {"<div title='>' id='\"><b'>1 < 2 <iframe src=x></div>", "<div id=\"&quot;&gt;&lt;b\">1 &lt; 2 </div>\n"},
    {"| [a](u)<br>b |\n|---|",
     "<table tabindex=\"0\">\n<thead>\n<tr>\n<th><a href=\"u\">a</a><br>b</th>\n</tr>\n</thead>\n</table>\n"},
    {"<p><img src=x onerror=y() alt=A", "<p><a href=\"x\">A</a>\n"},
    {"a<br/>b 2<SUP>10</SUP> ~~x~~ [~~y~~](u)",
     "<p>a<br>b 2<sup>10</sup> <del>x</del> <a href=\"u\"><del>y</del></a></p>\n"},
    {"# `É`, so!\n# é so",
     "<h1><span id=\"é-so\"></span><code>É</code>, so!</h1>\n<h1><span id=\"é-so-1\"></span>é so</h1>\n"},
};

BOOST_DATA_TEST_CASE(a_lesson_as_html_keeps_only_what_is_harmless, boost::unit_test::data::make(html_cases), row) {
  const PageParts parts{.picture = [](std::string_view /*link*/) { return std::string{}; },
                        .link = [](std::string_view link) { return std::string{link}; },
                        .anchor = heading_anchor};
  BOOST_TEST(markdown_to_html(row.markdown, parts) == row.html);
}

BOOST_AUTO_TEST_CASE(a_lesson_has_the_language_of_its_prose) {
  BOOST_TEST(language_of("What does this print?\n\n```js\nconsole.log('안녕하세요 여러분')\n```") == "en");
  BOOST_TEST(language_of("`setTimeout`은 나중에 실행됩니다.") == "ko");
  BOOST_TEST(language_of("出力結果は何ですか") == "ja");
  BOOST_TEST(language_of("输出是什么") == "zh");
  BOOST_TEST(language_of("Der Timer wird spät ausgeführt.") == "de");
  BOOST_TEST(language_of("---\nlang: pt-BR\n---\nThe timer.") == "pt-br");
}

}  // namespace
}  // namespace tickwise
