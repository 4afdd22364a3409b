#include "oracle/text/key_labels.hpp"

#include "oracle/text/words.hpp"

namespace tickwise {

bool announces_key(const Label& label) {
  return has_any(label, {"output", "outputs", "answer", "solution", "result", "prints", "logs"}) &&
         !has_any(label, {"not", "tickwise"}) && !disowns_key(label);
}

bool disowns_key(const Label& label) { return has_any(label, {"wrong", "incorrect"}); }

Label last_sentence(std::string_view text) {
  const std::size_t stop = without_blanks(text).rfind(". ");
  return lower_words(stop == std::string_view::npos ? text : text.substr(stop));
}

std::string host_in_label(const Label& label) {
  const auto node = std::ranges::find_if(label, [](const auto& word) { return is_one_of(word, {"node", "nodejs"}); });
  const bool chromium = has_any(label, {"chrome", "chromium"});
  const bool firefox = has_any(label, {"firefox"});
  if (chromium || firefox || has_any(label, {"browser", "browsers"})) {
    if (node != label.end()) return {};
    if (chromium == firefox) return "browser";
    return chromium ? "chromium" : "firefox";
  }
  if (node == label.end()) return {};
  return has_any({node, label.end()}, {"10", "v10"}) ? "node@10" : "node";
}

}  // namespace tickwise
