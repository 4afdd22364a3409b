#include "oracle/course/outline.hpp"

#include "oracle/system/input_kind.hpp"
#include "oracle/text/lesson.hpp"
#include "oracle/text/markdown.hpp"

namespace tickwise {

std::vector<OutlineEntry> read_outline(std::string_view markdown) {
  std::vector<OutlineEntry> entries;
  OutlineEntry place;
  read_markdown(markdown, [&](const MarkdownBlock& block) {
    if (block.level == 2) place = {.level = block.text};
    if (block.level == 3) place.topic = block.text;
    for (const std::string& link : block.links) {
      const std::string file = percent_decoded(link.substr(0, link.find('#')));
      if (input_kind_of(file) || is_lesson(file)) entries.push_back({file, place.level, place.topic});
    }
  });
  return entries;
}

}  // namespace tickwise
