#include "reports/text/callbacks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/system/input_kind.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::string contender_phrase(const std::optional<JobNote>& note, std::string_view file) {
  if (!note) return "the end of the run";
  const std::string callback = callback_phrase(*note, file);
  return note->first_line.empty() ? callback : fmt::format("{} from {}", in_quotes(note->first_line), callback);
}

std::string race_sentence(const Race& race, std::string_view file) {
  const auto prints = [](const std::optional<JobNote>& note) { return note && !note->first_line.empty(); };
  if (race.within_callback && race.left != race.right && prints(race.left) && prints(race.right)) {
    return fmt::format("{} prints {} or {}, depending on which I/O was done first.", callback_phrase(*race.left, file),
                       in_quotes(race.left->first_line), in_quotes(race.right->first_line));
  }
  if (race.within_callback || race.left == race.right) {
    return fmt::format("{} does not always do the same.",
                       race.left ? callback_phrase(*race.left, file) : "the program");
  }
  return fmt::format("{} races {}.", contender_phrase(race.left, file), contender_phrase(race.right, file));
}

std::string races_under(const Rule* rule, const std::vector<Race>& races, std::string_view file, const Style& style) {
  constexpr std::size_t most_shown = 6;
  std::vector<std::string> sentences;
  for (const Race& race : races) {
    if (race.rule != rule) continue;
    Race mirror = race;
    std::swap(mirror.left, mirror.right);
    const std::string sentence = capitalized(race_sentence(race, file));
    const std::string mirrored = capitalized(race_sentence(mirror, file));
    const auto said = [&](const std::string& earlier) { return earlier == sentence || earlier == mirrored; };
    if (std::ranges::none_of(sentences, said)) sentences.push_back(sentence);
  }
  std::string text;
  for (std::size_t index = 0; index < std::min(sentences.size(), most_shown); ++index) {
    text += wrap(sentences[index], style.width, "  ");
  }
  if (sentences.size() > most_shown) text += fmt::format("  And {} more like these.\n", sentences.size() - most_shown);
  if (rule != nullptr) return text + rule_text(*rule, style, "    ");
  return text + "    It depends on a number that the program reads, such as the clock.\n";
}

}  // namespace

std::string place_phrase(const Site& site, std::string_view file) {
  if (!site.known()) return {};
  return site.file == file ? fmt::format("line {}", site.line) : fmt::format("{}:{}", printable(site.file), site.line);
}

std::string callback_noun(const JobNote& note, std::string_view file) {
  const bool is_element = input_kind_of(file) == InputKind::html || note.site.known();
  if (note.queue == Queue::script) return std::string{is_element ? "the script" : main_script_noun};
  const std::string name = note.code.name.empty() || !note.code.site.known() ? "" : ' ' + printable(note.code.name);
  const bool is_hidden = !note.code.site.known() && note.code.name.empty() && note.first_line.empty();
  if (note.api == "await") return name.empty() ? "the code after the await" : fmt::format("the rest of{}()", name);
  if (note.api == "resolve with a thenable") return "the hidden step that adopts a promise";
  if (note.api == "notify observers") return "the microtask that notifies observers";
  if (note.queue == Queue::input) return fmt::format("the user's {}", note.api);
  if (note.queue == Queue::dom) return fmt::format("the {} task", note.api);
  if (note.api == "addEventListener") return fmt::format("the listener{}", name);
  if (note.api == "resolve" || (note.api == "then" && is_hidden)) return "the hidden step that passes a result on";
  if (note.api == "then") return fmt::format("the promise callback{}", name);
  if (note.api == "queueMicrotask" && !note.code.site.known() && note.first_line.empty())
    return "the runtime's own microtask";
  if (note.api == "fetch") return "the response to fetch";
  return fmt::format("the {} {}{}", note.api.empty() ? to_string(note.queue) : note.api,
                     note.queue == Queue::listener ? "listener" : "callback", name);
}

std::string callback_phrase(const JobNote& note, std::string_view file) {
  const std::string noun = callback_noun(note, file);
  const std::string place = noun == main_script_noun ? "" : place_phrase(callback_site(note), file);
  return noun + (place.empty() ? "" : fmt::format(" ({})", place));
}

const Site& callback_site(const JobNote& note) {
  // What queues a reaction or calls a listener is far from it, and often no code of the program's.
  const bool queued_from_afar =
      note.queue == Queue::listener || (note.queue == Queue::microtask && note.api != "queueMicrotask");
  return note.site.known() && !(queued_from_afar && note.code.site.known()) ? note.site : note.code.site;
}

std::string rule_text(const Rule& rule, const Style& style, std::string_view indent) {
  return wrap(fmt::format("{} {}", rule.wording, style.dim(fmt::format("[{}]", rule.name))), style.width, indent);
}

std::string races_text(const std::vector<Race>& races, std::string_view file, const Style& style) {
  std::vector<const Rule*> rules;
  std::string text;
  for (const Race& race : races) {
    if (std::ranges::find(rules, race.rule) != rules.end()) continue;
    rules.push_back(race.rule);
    text += races_under(race.rule, races, file, style);
  }
  return text;
}

}  // namespace tickwise
