#include "sim/script/directives.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/find.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cctype>
#include <charconv>
#include <utility>

#include "sim/core/duration_text.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"
#include "sim/script/source_text.hpp"
#include "sim/script/tokens.hpp"

namespace tickwise {
namespace {

constexpr std::array<std::string_view, 6> setting_names{"host", "slack", "latency", "until", "seed", "env"};
constexpr std::string_view separators = " \t,;=:";

/// The comments of a script, as parts of it.
void add_script_comments(std::vector<std::string_view>& comments, std::string_view script) {
  Tokens tokens{script};
  for (std::string_view comment; !(comment = tokens.next_comment()).empty();) comments.push_back(comment);
}

/// The comments of a page and of the scripts in it, as parts of it.
void add_page_comments(std::vector<std::string_view>& comments, std::string_view page) {
  while (!(page = page.substr(std::min(page.find('<'), page.size()))).empty()) {
    std::size_t size = 1;
    if (page.starts_with("<!--")) {
      size = comments.emplace_back(page.substr(0, page.find("-->", 4))).size();
    } else if (boost::istarts_with(page, "<script")) {
      size = static_cast<std::size_t>(boost::ifind_first(page, "</script").begin() - page.begin());
      const std::string_view element = page.substr(0, size);
      add_script_comments(comments, element.substr(element.find('>') + 1));
    }
    page.remove_prefix(size);
  }
}

std::vector<std::string_view> comments_of(const ScriptInput& input) {
  std::vector<std::string_view> comments;
  const std::string_view code = snippet_of(input.text).text;
  input.kind == ScriptKind::html ? add_page_comments(comments, code) : add_script_comments(comments, code);
  return comments;
}

/// The lines of a comment, as parts of it, without its marks or the stars that may start them.
std::vector<std::string_view> lines_of(std::string_view comment) {
  const bool is_block = comment.starts_with("/*");
  const bool is_html = comment.starts_with("<!--");
  comment.remove_prefix(is_html ? 4 : 2);
  if (is_block || is_html) comment = comment.substr(0, comment.find(is_html ? "-->" : "*/"));
  std::vector<std::string_view> lines;
  while (!comment.empty()) {
    comment.remove_prefix(std::min(comment.find_first_not_of(" \t\r\n*"), comment.size()));
    comment.remove_prefix(lines.emplace_back(comment.substr(0, comment.find_first_of("\r\n"))).size());
  }
  return lines;
}

/// What follows "LABEL:" in a comment.
std::optional<std::string> after_label(std::string_view comment, std::string_view label) {
  const std::size_t colon = comment.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  if (!boost::iequals(boost::trim_copy(std::string{comment.substr(0, colon)}), label)) return std::nullopt;
  return boost::trim_copy(std::string{comment.substr(colon + 1)});
}

std::uint32_t count_line_ends(std::string_view text) {
  std::uint32_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"))) ++count;
  }
  return count;
}

bool starts_its_line(std::string_view text_before) {
  const std::size_t last = text_before.find_last_not_of(" \t");
  return last == std::string_view::npos || text_before[last] == '\n' || text_before[last] == '\r';
}

/// Tells "click #go at 100ms" from a remark such as "input: an array of numbers".
bool is_user_input(const std::string& text) {
  const std::string lower = boost::to_lower_copy(text);
  const std::size_t at = lower.rfind(" at ");
  return lower.starts_with("click ") ||
         (at != std::string::npos && std::isdigit(static_cast<unsigned char>(lower[at + 4])) != 0);
}

Duration duration_of(std::string_view name, std::string_view word, const Site& site) {
  if (const std::optional<Duration> span = read_duration(word)) return *span;
  throw InputError(site, fmt::format(R"({0} takes milliseconds, as in "{0} 50", not "{1}")", name, word));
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
    settings.latency_given = true;
    settings.bounds.latency = bound();
  } else if (name == "until") {
    settings.until = duration_of(name, word, site);
  } else {
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), settings.seeds.emplace_back());
    if (error != std::errc{} || end != word.data() + word.size()) {
      throw InputError(site, fmt::format(R"(a seed is a whole number, not "{}")", word));
    }
  }
}

/// A unit that stands apart, as in "2 s", joins its number.
std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != std::string_view::npos;) {
    const std::string_view word = text.substr(start, text.find_first_of(separators, start) - start);
    if (!words.empty() && (word == "ms" || word == "s")) {
      words.back() = {words.back().begin(), word.end()};
    } else {
      words.push_back(word);
    }
    start += word.size();
  }
  return words;
}

/// The setting that a word names, or nothing. `host` and `seed` have plurals.
std::string_view setting_named(std::string_view word) {
  if (word == "hosts" || word == "seeds") word.remove_suffix(1);
  return std::ranges::find(setting_names, word) == setting_names.end() ? std::string_view{} : word;
}

/// Takes NAME=VALUE or NAME="VALUE" off the front of `text`, and gives it without the quotes.
std::string take_assignment(std::string_view& text, const Site& site) {
  const std::size_t end = std::min(text.find_first_of(" \t,;"), text.size());
  const std::size_t equals = text.find('=');
  if (equals >= end || equals + 1 == end || (text[equals + 1] != '"' && text[equals + 1] != '\'')) {
    return std::string{std::exchange(text, text.substr(end)).substr(0, end)};
  }
  const std::size_t closing = text.find(text[equals + 1], equals + 2);
  if (closing == std::string_view::npos) {
    throw InputError(site, fmt::format("the value of {} lacks its closing quote", text.substr(0, equals)));
  }
  std::string assignment{std::exchange(text, text.substr(closing + 1)).substr(0, closing)};
  return assignment.erase(equals + 1, 1);
}

/// Reads the variables that follow `env`, and gives the rest of the text.
std::string_view read_variables(Environment& environment, std::string_view text, const Site& site) {
  for (bool first = true;; first = false) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view name = text.substr(0, text.find_first_of(separators));
    // "slack=50" is the next setting, but "HOST=localhost" is a variable.
    if (!first && (!text.substr(name.size()).starts_with('=') || !setting_named(name).empty())) return text;
    assign_variable(environment, take_assignment(text, site), site);
  }
}

void read_settings(Directives& directives, std::string_view text, const Site& site) {
  const std::string lower = boost::to_lower_copy(std::string{text});
  const std::vector<std::string_view> words = words_in(lower);
  for (auto word = words.begin(); word != words.end();) {
    const std::string_view name = setting_named(*word);
    if (name.empty()) {
      const std::string guess = did_you_mean(*word, setting_names);
      throw InputError(site,
                       fmt::format(R"(unknown setting "{}"{})", *word,
                                   guess.empty() ? "; there are host, slack, latency, until, seed and env" : guess));
    }
    if (name == "env") {
      const std::string_view after = text.substr(static_cast<std::size_t>(word->data() - lower.data()) + name.size());
      const char* rest = lower.data() + lower.size() - read_variables(directives.environment, after, site).size();
      word = std::find_if(word, words.end(), [rest](std::string_view later) { return later.data() >= rest; });
      continue;
    }
    if (++word == words.end()) throw InputError(site, fmt::format("{} needs a value", name));
    const bool takes_many = name == "host" || name == "seed";
    do {
      apply_setting(directives.settings, name, *word++, site);
    } while (takes_many && word != words.end() && setting_named(*word).empty() &&
             did_you_mean(*word, setting_names).empty());
  }
}

}  // namespace

Directives read_directives(const ScriptInput& input) {
  Directives directives;
  Site site{input.name, input.first_line};
  const char* counted = input.text.data();
  for (const std::string_view comment : comments_of(input)) {
    if (!starts_its_line({input.text.data(), comment.data()})) continue;
    for (const std::string_view line : lines_of(comment)) {
      site.line += count_line_ends({std::exchange(counted, line.data()), line.data()});
      if (const auto settings = after_label(line, "tickwise")) {
        read_settings(directives, *settings, site);
      } else if (const auto text = after_label(line, "input"); text && is_user_input(*text)) {
        directives.inputs.push_back({*text, site});
      }
    }
  }
  for (const std::string& text : input.inputs) directives.inputs.push_back({text, {"--input"}});
  return directives;
}

}  // namespace tickwise
