#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "reports/json/json_writer.hpp"
#include "sim/core/rule.hpp"

namespace tickwise {

/// A list in which equal values share one place.
template <typename Value>
class Table {
 public:
  std::int64_t place(const Value& value) {
    const auto [entry, is_new] = places_.try_emplace(value, std::ssize(values_));
    if (is_new) values_.push_back(&entry->first);
    return entry->second;
  }

  void write(JsonWriter& json, const auto& write_value) const {
    json.list([&] {
      for (const Value* value : values_) write_value(*value);
    });
  }

 private:
  std::unordered_map<Value, std::int64_t> places_;
  std::vector<const Value*> values_;
};

/// What the rows of a page's data refer to by number.
struct PageTables {
  std::int64_t text(std::string_view words) { return texts.place(std::string{words}); }
  std::int64_t rule(const Rule* known) { return known == nullptr ? -1 : rules.place(known); }

  Table<std::string> texts;
  Table<std::string> stacks;  ///< Each is kept as lines: the queue, and then each frame.
  Table<const Rule*> rules;
};

}  // namespace tickwise
