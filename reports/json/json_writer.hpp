#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace tickwise {

using Json = nlohmann::ordered_json;

/// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& value);

/// Writes such a line piece by piece, for a report whose lists are too long to hold as a tree.
class JsonWriter {
 public:
  /// The next value is this member's. `name` must need no escapes.
  JsonWriter& key(std::string_view name);

  /// Adds the members of `object` to the object that is being written.
  void members(const Json& object);

  void value(const Json& value);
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

  [[nodiscard]] std::string line() &&;

 private:
  void enclose(char open, const auto& fill, char close) {
    next() += open;
    fill();
    text_ += close;
  }

  /// The text, with a comma after it if the next value needs one.
  std::string& next();

  std::string text_;
};

/// One line with an object, whose members `fill` adds to the writer that it is given.
[[nodiscard]] std::string json_object_line(const auto& fill) {
  JsonWriter json;
  json.object([&] { fill(json); });
  return std::move(json).line();
}

}  // namespace tickwise
