#include "oracle/text/markdown.hpp"

#include <fmt/core.h>

#include <array>
#include <boost/test/unit_test.hpp>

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
  const PageParts page{[](std::uint32_t line) { return std::to_string(line); }, {}};
  BOOST_TEST((markdown_to_html(markdown, page) == markdown_to_html(whole, page)));
}

}  // namespace
}  // namespace tickwise
