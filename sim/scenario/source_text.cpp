#include "sim/scenario/source_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "sim/core/input_error.hpp"

namespace tickwise::scenario {
namespace {

constexpr std::size_t milestone_bytes = 256;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

SourceText::SourceText(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {
  if (text_.size() > max_scenario_bytes) {
    throw InputError(Site{name_}, fmt::format("the scenario is over the limit of {} MiB; shorten it with \"repeat\"",
                                              max_scenario_bytes / mebibyte));
  }
  if (text_.starts_with(byte_order_mark)) text_.erase(0, byte_order_mark.size());
  milestones_.emplace_back();
  for (std::size_t end = milestone_bytes; end <= text_.size(); end += milestone_bytes) {
    milestones_.push_back(advance(milestones_.back(), end - milestone_bytes, end));
  }
}

SourceText::Place SourceText::advance(Place place, std::size_t from, std::size_t to) const {
  std::string_view passed = std::string_view{text_}.substr(from, to - from);
  for (std::size_t end = 0; (end = passed.find('\n')) != std::string_view::npos; passed.remove_prefix(end + 1)) {
    place = {place.line + 1, 1};
  }
  for (const char byte : passed) place.column += continues_character(byte) ? 0 : 1;
  return place;
}

Site SourceText::site(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::size_t milestone = offset / milestone_bytes;
  const Place place = advance(milestones_[milestone], milestone * milestone_bytes, offset);
  return {name_, place.line, place.column};
}

}  // namespace tickwise::scenario
