#include "oracle/course/outline.hpp"

#include "oracle/system/input_kind.hpp"
#include "oracle/text/markdown.hpp"

namespace tickwise {

std::vector<OutlineEntry> read_outline(std::string_view markdown) {
  std::vector<OutlineEntry> entries;
  OutlineEntry place;
  read_markdown(markdown, [&](const MarkdownBlock& block) {
    if (block.level == 2) place = {.level = block.text};
    if (block.level == 3) place.topic = block.text;
    for (const std::string& link : block.links) {
      if (input_kind_of(link)) entries.push_back({link, place.level, place.topic});
    }
  });
  return entries;
}

}  // namespace tickwise
