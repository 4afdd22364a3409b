#include "sim/scenario/read/json_document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "sim/core/input_error.hpp"
#include "sim/core/limits.hpp"

namespace tickwise::scenario {
namespace {

/// Feeds the parser, and leaves how far it has read where the SAX handler can see it.
struct TrackingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* next;
  std::size_t* consumed;

  reference operator*() const { return *next; }
  TrackingIterator& operator++() {
    ++next;
    ++*consumed;
    return *this;
  }
  bool operator==(const TrackingIterator& other) const { return next == other.next; }
};

/// What JavaScript and Python take for values, and JSON does not.
constexpr std::array<std::string_view, 6> foreign_values{"NaN", "Infinity", "undefined", "True", "False", "None"};

/// The parser's own account, without its prefix and the bytes that it quotes.
std::string parser_complaint(std::string_view what) {
  const std::size_t dash = what.find(" - ");
  what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
  constexpr std::size_t longest = 160;
  return std::string{what.substr(0, std::min(what.find("; last read"), longest))};
}

/// Each value but the first follows one of these marks. Those in strings count too, so the guess is capped.
std::size_t likely_values(std::string_view text) {
  constexpr std::size_t bytes_of_a_short_value = 3;
  std::uint32_t marks = 0;
  for (const char byte : text) marks += byte == ',' || byte == ':' || byte == '[' || byte == '{' ? 1 : 0;
  return std::min<std::size_t>(marks, text.size() / bytes_of_a_short_value) + 1;
}

}  // namespace

/// The SAX handler. The parser calls it just after each token, so a token's start is found by looking back.
class JsonDocument::Builder {
 public:
  explicit Builder(JsonDocument& document) : document_(document), text_(document.source_.text()) {}

  void parse() {
    nlohmann::json::sax_parse(TrackingIterator{text_.data(), &consumed_},
                              TrackingIterator{text_.data() + text_.size(), &consumed_}, this,
                              nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    // The parser takes a NUL for the end of the text.
    if (text_[consumed_ - 1] == '\0') refuse(consumed_ - 1, "not valid JSON: a NUL byte follows the scenario");
  }

  bool null() { return add_scalar(JsonKind::null, consumed_ - std::string_view{"null"}.size(), 0); }
  bool boolean(bool value) {
    return add_scalar(JsonKind::boolean, consumed_ - std::string_view{value ? "true" : "false"}.size(), value ? 1 : 0);
  }
  bool number_integer(std::int64_t value) { return add_number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return add_number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*text*/) { return add_number(value); }
  static bool binary(nlohmann::json::binary_t& /*value*/) { return false; }
  bool string(std::string& value) {
    count_in(JsonKind::array);
    return add_string(value);
  }
  bool key(std::string& value) {
    count_in(JsonKind::object);
    return add_string(value);
  }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& error) {
    std::size_t offset = std::min(position - 1, text_.size());
    const std::string complaint = parser_complaint(error.what());
    if (complaint.starts_with("unexpected string")) offset = string_start();
    refuse(offset, "not valid JSON: " + common_slip(offset, complaint).value_or(complaint));
  }

 private:
  [[noreturn]] void refuse(std::size_t offset, const std::string& cause) const {
    throw InputError(document_.source_.site(offset), cause);
  }

  /// Plain words for what people most often get wrong.
  [[nodiscard]] std::optional<std::string> common_slip(std::size_t offset, std::string_view complaint) const {
    const std::string_view rest = text_.substr(offset);
    const std::size_t before = text_.substr(0, offset).find_last_not_of(" \t\r\n");
    const char previous = before == std::string_view::npos ? ' ' : text_[before];
    const bool unexpected = complaint.starts_with("unexpected");
    if (text_.substr(0, 4).find('\0') != std::string_view::npos) return "the file is not UTF-8; save it as UTF-8";
    if (rest.empty() && document_.nodes_.empty() && unexpected) {
      return R"(the file is empty; the least scenario is {"main": []})";
    }
    if (rest.empty() && !open_.empty() && unexpected) {
      const Node& node = document_.nodes_[open_.back()];
      return fmt::format("the '{}' on line {} is never closed", text_[node.offset],
                         document_.source_.site(node.offset).line);
    }
    if (open_.empty() && !document_.nodes_.empty()) return "text follows the end of the scenario; check the brackets";
    if (unexpected && previous == ',' && (rest.starts_with(']') || rest.starts_with('}'))) {
      return fmt::format("remove the comma before '{}'", rest.front());
    }
    if (unexpected && !open_.empty() && rest.find_first_of("\"{[") == 0 &&
        (complaint.ends_with("expected ']'") || complaint.ends_with("expected '}'"))) {
      return "a comma is missing before this";
    }
    if (rest.starts_with("```") || rest.starts_with("~~~")) return "remove the Markdown fence around the scenario";
    if (const std::string_view word = word_at(offset);
        std::ranges::find(foreign_values, word) != foreign_values.end()) {
      return fmt::format("{} is no JSON value; write a number, true, false or null", word);
    }
    if (complaint.starts_with("invalid literal")) return "keys and text need straight double quotes, as in \"main\"";
    if (complaint.find("UTF-8") != std::string_view::npos) return "the file is not UTF-8; save it as UTF-8";
    return std::nullopt;
  }

  [[nodiscard]] std::string_view word_at(std::size_t offset) const {
    constexpr std::string_view separators = " \t\r\n,:[]{}-";
    const std::size_t start = text_.substr(0, offset).find_last_of(separators) + 1;
    return text_.substr(start, text_.find_first_of(separators, offset) - start);
  }

  /// A quote inside a string always follows a backslash, and the opening one never does.
  [[nodiscard]] std::size_t string_start() const {
    std::size_t quote = consumed_ - 1;
    do {
      quote = text_.rfind('"', quote - 1);
    } while (quote > 0 && text_[quote - 1] == '\\');
    return quote;
  }

  void count_in(JsonKind container) {
    if (open_.empty()) return;
    Node& parent = document_.nodes_[open_.back()];
    if (parent.kind == container) ++parent.span.size;
  }

  Node& add(JsonKind kind, std::size_t offset) {
    return document_.nodes_.emplace_back(Node{kind, false, static_cast<std::uint32_t>(offset), {}});
  }

  bool add_scalar(JsonKind kind, std::size_t offset, double number) {
    count_in(JsonKind::array);
    add(kind, offset).span = std::bit_cast<Span>(number);
    return true;
  }

  bool add_number(double value) {
    // The parser has read one byte past the number, unless the text ends there.
    const std::size_t before = text_.substr(0, consumed_ - 1).find_last_not_of("0123456789+-.eE");
    return add_scalar(JsonKind::number, before + 1, value);
  }

  bool add_string(const std::string& value) {
    const std::size_t quote = string_start();
    Node& node = add(JsonKind::string, quote);
    node.span = {static_cast<std::uint32_t>(value.size()), static_cast<std::uint32_t>(document_.unescaped_.size())};
    node.escaped = consumed_ - quote != value.size() + 2;  // Every escape is longer than what it stands for.
    if (node.escaped) document_.unescaped_ += value;
    return true;
  }

  /// Objects and lists count apart, since a level of steps takes one of each.
  std::size_t& depth_of(JsonKind kind) { return kind == JsonKind::object ? open_objects_ : open_lists_; }

  bool open(JsonKind kind) {
    if (++depth_of(kind) > max_nesting) {
      refuse(consumed_ - 1, fmt::format("steps nest deeper than the limit of {}; move the inner steps "
                                        "into \"functions\" and \"call\" them",
                                        max_nesting));
    }
    count_in(JsonKind::array);
    open_.push_back(document_.nodes_.size());
    add(kind, consumed_ - 1);
    return true;
  }

  bool close() {
    Node& node = document_.nodes_[open_.back()];
    node.span.bound = static_cast<std::uint32_t>(document_.nodes_.size());
    --depth_of(node.kind);
    open_.pop_back();
    return true;
  }

  JsonDocument& document_;
  std::string_view text_;
  std::size_t consumed_ = 0;
  std::vector<std::size_t> open_;
  std::size_t open_objects_ = 0;
  std::size_t open_lists_ = 0;
};

JsonDocument::JsonDocument(const SourceText& source) : source_(source) {
  nodes_.reserve(likely_values(source.text()));
  Builder{*this}.parse();
}

JsonValue JsonDocument::root() const { return {*this, 0}; }

JsonValue::Iterator& JsonValue::Iterator::operator++() {
  index_ = JsonValue{*document_, keys_ ? index_ + 1 : index_}.after();
  return *this;
}

bool JsonValue::boolean() const {
  if (!is(JsonKind::boolean)) refuse_type("true or false");
  return node().number() != 0;
}

double JsonValue::number(std::string_view wanted, double least, double most) const {
  if (!is(JsonKind::number)) refuse_type(wanted);
  const double found = node().number();
  if (found < least) refuse(fmt::format("{} is too small", found), fmt::format("; the least is {}", least));
  if (found > most) refuse(fmt::format("{} is too large", found), fmt::format("; the limit is {}", most));
  return found;
}

double JsonValue::integer(std::string_view wanted, double least, double most) const {
  const double found = number(wanted, least, most);
  if (found != std::trunc(found)) refuse_type(wanted);
  return found;
}

std::string_view JsonValue::string(std::string_view wanted) const {
  if (!is(JsonKind::string)) refuse_type(wanted);
  return text();
}

std::string_view JsonValue::text() const {
  const char* const start =
      node().escaped ? &document_->unescaped_[node().span.bound] : &document_->source_.text()[offset() + 1];
  return {start, size()};
}

JsonValue JsonValue::items(std::string_view wanted) const {
  if (!is(JsonKind::array)) refuse_type(wanted);
  return *this;
}

JsonValue JsonValue::keys(std::string_view wanted) const {
  if (!is(JsonKind::object)) refuse_type(wanted);
  // A step has few keys, and there may be millions of steps, so only a large object is worth a set.
  constexpr std::uint32_t few = 8;
  std::unordered_set<std::string_view> seen;
  for (const JsonValue key : *this) {
    const bool repeated = size() <= few ? find(key.text())->index_ != key.index_ + 1 : !seen.insert(key.text()).second;
    if (repeated) key.refuse("duplicate key " + cited(key.text()), "; keep one of them");
  }
  return *this;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
  for (const JsonValue candidate : *this) {
    if (candidate.text() == key) return candidate.value();
  }
  return std::nullopt;
}

/// The JSON pointer of a value, or of the object that a key is in.
std::string JsonValue::pointer() const {
  std::string path;
  for (JsonValue parent = document_->root(); parent.index_ != index_;) {
    std::size_t position = 0;
    for (const JsonValue entry : parent) {
      const bool keyed = parent.is(JsonKind::object);
      if (keyed && entry.index_ == index_) return path;
      const JsonValue child = keyed ? entry.value() : entry;
      if (index_ < child.after()) {
        path += '/' + (keyed ? std::string{entry.text()} : std::to_string(position));
        parent = child;
        break;
      }
      ++position;
    }
  }
  return path;
}

std::string JsonValue::summary() const {
  switch (kind()) {
    case JsonKind::null: return "null";
    case JsonKind::boolean: return node().number() != 0 ? "true" : "false";
    case JsonKind::number: return fmt::format("{}", node().number());
    case JsonKind::string: return cited(text());
    case JsonKind::array: return "a list";
    case JsonKind::object: break;
  }
  return "an object";
}

void JsonValue::refuse(std::string_view problem, std::string_view advice) const {
  constexpr std::size_t longest = 120;
  std::string path = pointer();
  if (const std::size_t cut = path.find('/', std::max(path.size(), longest) - longest); cut != 0 && !path.empty()) {
    path.replace(0, cut, "...");
  }
  throw InputError(site(), fmt::format("{}{}{}{}", problem, path.empty() ? "" : " at ", path, advice));
}

void JsonValue::refuse_type(std::string_view wanted) const {
  refuse("found " + summary(), fmt::format("; expected {}", wanted));
}

}  // namespace tickwise::scenario
