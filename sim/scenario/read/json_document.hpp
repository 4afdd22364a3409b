#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/scenario/quoting.hpp"
#include "sim/scenario/source_text.hpp"

namespace tickwise::scenario {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

class JsonValue;

/// Parsed JSON in which every value knows its place in the file. It takes 12 bytes a value, a fraction of a tree's.
class JsonDocument {
 public:
  /// Throws an InputError for bad syntax or nesting past `max_nesting`. Comments are allowed.
  explicit JsonDocument(const SourceText& source);

  [[nodiscard]] JsonValue root() const;

 private:
  friend class JsonValue;
  class Builder;

  struct Span {
    std::uint32_t size;  ///< A string's bytes, an array's items or an object's members.
    std::uint32_t
        bound;  ///< Where an escaped string starts in `unescaped_`, or the index after a container's last descendant.
  };

  static constexpr unsigned offset_bits = 28;
  static_assert(max_scenario_bytes < 1U << offset_bits);

  struct Node {
    JsonKind kind : 3;
    bool escaped : 1;  ///< A string that does not stand in the source as it is.
    std::uint32_t offset : offset_bits;
    Span span;  ///< For a number or a boolean, the bits of a double.

    [[nodiscard]] double number() const { return std::bit_cast<double>(span); }
  };

  const SourceText& source_;
  std::vector<Node> nodes_;  ///< In the order of the text. A member is its key, then its value.
  std::string unescaped_;
};

/// One value of a document that outlives it. The accessors refuse a value of another type with an InputError.
class JsonValue {
 public:
  /// Steps through an array's items or an object's keys.
  class Iterator {
   public:
    JsonValue operator*() const { return {*document_, index_}; }
    Iterator& operator++();
    bool operator==(const Iterator&) const = default;

   private:
    friend class JsonValue;
    Iterator(const JsonDocument& document, std::uint32_t index, bool keys)
        : document_(&document), index_(index), keys_(keys) {}

    const JsonDocument* document_;
    std::uint32_t index_;
    bool keys_;
  };

  [[nodiscard]] JsonKind kind() const { return node().kind; }
  [[nodiscard]] bool is(JsonKind wanted) const { return kind() == wanted; }
  [[nodiscard]] std::uint32_t offset() const { return node().offset; }
  [[nodiscard]] Site site() const { return document_->source_.site(offset()); }

  // `wanted` completes the message "expected ...".
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] double number(std::string_view wanted, double least, double most) const;
  [[nodiscard]] double integer(std::string_view wanted, double least, double most) const;
  [[nodiscard]] std::string_view string(std::string_view wanted) const;
  /// The value itself, for use in a range-based `for`.
  [[nodiscard]] JsonValue items(std::string_view wanted) const;
  /// The same for an object's keys, of which it also refuses duplicates.
  [[nodiscard]] JsonValue keys(std::string_view wanted) const;

  [[nodiscard]] std::uint32_t size() const { return node().span.size; }
  /// How many values and keys it is made of, itself included.
  [[nodiscard]] std::uint32_t extent() const { return after() - index_; }
  [[nodiscard]] Iterator begin() const { return {*document_, index_ + 1, is(JsonKind::object)}; }
  [[nodiscard]] Iterator end() const { return {*document_, after(), is(JsonKind::object)}; }

  /// For a key: its text, and the value that follows it.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] JsonValue value() const { return {*document_, index_ + 1}; }
  /// An object's member.
  [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;

  /// Throws "FILE:LINE:COLUMN: PROBLEM at /json/pointer" followed by `advice`, which brings its own "; ".
  [[noreturn]] void refuse(std::string_view problem, std::string_view advice = {}) const;
  [[noreturn]] void refuse_type(std::string_view wanted) const;

 private:
  friend class JsonDocument;
  JsonValue(const JsonDocument& document, std::uint32_t index) : document_(&document), index_(index) {}

  [[nodiscard]] const JsonDocument::Node& node() const { return document_->nodes_[index_]; }
  [[nodiscard]] std::uint32_t after() const { return kind() >= JsonKind::array ? node().span.bound : index_ + 1; }
  [[nodiscard]] std::string pointer() const;
  [[nodiscard]] std::string summary() const;

  const JsonDocument* document_;
  std::uint32_t index_;
};

}  // namespace tickwise::scenario
