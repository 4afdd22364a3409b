#include "sim/script/directives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

constexpr std::array<std::string_view, 5> setting_names{"host", "slack", "latency", "until", "seed"};

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string in_lower_case(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

/// The text of a comment that starts a line.
std::optional<std::string_view> comment_of(std::string_view line) {
  using Marks = std::pair<std::string_view, std::string_view>;
  line = trim(line);
  for (const auto& [open, close] : {Marks{"//", "\n"}, Marks{"/*", "*/"}, Marks{"<!--", "-->"}}) {
    if (line.starts_with(open)) return trim(line.substr(open.size(), line.find(close, open.size()) - open.size()));
  }
  return std::nullopt;
}

/// What follows "LABEL:" in a comment.
std::optional<std::string_view> after_label(std::string_view comment, std::string_view label) {
  if (in_lower_case(comment.substr(0, label.size())) != label) return std::nullopt;
  const std::string_view rest = trim(comment.substr(label.size()));
  return rest.starts_with(':') ? std::optional{trim(rest.substr(1))} : std::nullopt;
}

/// Tells "click #go at 100ms" from a remark such as "input: an array of numbers".
bool is_user_input(std::string_view text) {
  const std::string lower = in_lower_case(text);
  const std::size_t at = lower.rfind(" at ");
  return lower.starts_with("click ") ||
         (at != std::string::npos && std::isdigit(static_cast<unsigned char>(lower[at + 4])) != 0);
}

Duration duration_of(std::string_view name, std::string_view word, const Site& site) {
  constexpr double most_milliseconds = 1e12;
  double number = -1;
  const std::string_view unit{std::from_chars(word.begin(), word.end(), number).ptr, word.end()};
  if (unit == "s") number *= 1000;
  if (!(number >= 0 && number <= most_milliseconds) || !(unit.empty() || unit == "ms" || unit == "s")) {
    throw InputError(site, fmt::format(R"({0} takes milliseconds, as in "{0} 50", not "{1}")", name, word));
  }
  return Duration{std::llround(number * 1000)};
}

void apply_setting(Settings& settings, std::string_view name, std::string_view word, const Site& site) {
  const auto bound = [&] { return word == "any" ? std::nullopt : std::optional{duration_of(name, word, site)}; };
  if (name == "host") {
    settings.hosts.push_back(host_named(word, site));
  } else if (name == "slack") {
    settings.slack_given = true;
    settings.bounds.slack = bound();
    if (!settings.bounds.slack) settings.bounds = Bounds::any();
  } else if (name == "latency") {
    settings.bounds.latency = bound();
  } else if (name == "until") {
    settings.until = duration_of(name, word, site);
  } else {
    const auto [end, error] = std::from_chars(word.begin(), word.end(), settings.seeds.emplace_back());
    if (error != std::errc{} || end != word.end()) {
      throw InputError(site, fmt::format(R"(a seed is a whole number, not "{}")", word));
    }
  }
}

std::vector<std::string_view> words_in(std::string_view text) {
  constexpr std::string_view separators = " \t,;=:";
  std::vector<std::string_view> words;
  for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
    words.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    start += words.back().size();
  }
  return words;
}

/// The setting that a word names, or nothing. `host` and `seed` have plurals.
std::string_view setting_named(std::string_view word) {
  if (word == "hosts" || word == "seeds") word.remove_suffix(1);
  return std::ranges::find(setting_names, word) == setting_names.end() ? std::string_view{} : word;
}

void read_settings(Settings& settings, std::string_view text, const Site& site) {
  const std::string lower = in_lower_case(text);
  const std::vector<std::string_view> words = words_in(lower);
  for (auto word = words.begin(); word != words.end();) {
    const std::string_view name = setting_named(*word);
    if (name.empty()) {
      const std::string guess = did_you_mean(*word, setting_names);
      throw InputError(site, fmt::format(R"(unknown setting "{}"{})", *word,
                                         guess.empty() ? "; there are host, slack, latency, until and seed" : guess));
    }
    if (++word == words.end()) throw InputError(site, fmt::format("{} needs a value", name));
    const bool takes_many = name == "host" || name == "seed";
    do {
      apply_setting(settings, name, *word++, site);
    } while (takes_many && word != words.end() && setting_named(*word).empty() &&
             did_you_mean(*word, setting_names).empty());
    if (!takes_many && word != words.end() && *word == "ms") ++word;
  }
}

}  // namespace

Directives read_directives(const ScriptInput& input) {
  Directives directives;
  std::uint32_t number = input.first_line;
  for (std::string_view rest = input.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1));
    const std::uint32_t here = number++;
    const std::optional<std::string_view> comment = comment_of(line);
    if (!comment) continue;
    if (const auto settings = after_label(*comment, "tickwise")) {
      read_settings(directives.settings, *settings, {input.name, here});
    } else if (const auto text = after_label(*comment, "input"); text && is_user_input(*text)) {
      directives.inputs.push_back({std::string{*text}, {input.name, here}});
    }
  }
  for (const std::string& text : input.inputs) directives.inputs.push_back({text, {"--input"}});
  return directives;
}

}  // namespace tickwise
