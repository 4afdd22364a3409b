#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "reports/text/text_out.hpp"

namespace tickwise {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& value);

/// Writes such a line piece by piece, for a report whose lists are too long to hold as a tree.
class JsonWriter {
 public:
  explicit JsonWriter(TextOut& out) : out_(out) {}

  /// The next value is this member's. `name` must need no escapes.
  JsonWriter& key(std::string_view name);

  /// Adds the members of `object` to the object that is being written.
  void members(const Json& object);

  void value(const Json& value);
  /// A value, or members, that are JSON already.
  void verbatim(std::string_view json);
  void string(std::string_view text);
  void number(std::int64_t number);
  /// A list of numbers.
  void numbers(std::initializer_list<std::int64_t> numbers);
  /// A list with a string for each line of `text`.
  void lines(std::string_view text);

  /// An object or a list, whose contents `fill` writes.
  void object(const auto& fill) { enclose('{', fill, '}'); }
  void list(const auto& fill) { enclose('[', fill, ']'); }

  /// A list with an object for each item, whose members `fill` writes.
  void objects(const auto& items, const auto& fill) {
    list([&] {
      for (const auto& item : items) object([&] { fill(item); });
    });
  }

 private:
  void enclose(char open, const auto& fill, char close) {
    next() << open;
    follows_value_ = false;
    fill();
    out_ << close;
    follows_value_ = true;
  }

  /// Where the next value goes, after a comma if it needs one.
  TextOut& next();

  TextOut& out_;
  bool follows_value_ = false;
};

/// One line with an object, whose members `fill` adds to the writer that it is given.
void write_json_line(TextOut& out, const auto& fill) {
  JsonWriter json{out};
  json.object([&] { fill(json); });
  out << '\n';
}

}  // namespace tickwise
