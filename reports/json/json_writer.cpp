#include "reports/json/json_writer.hpp"

#include <algorithm>

#include "oracle/text/lines.hpp"

namespace tickwise {
namespace {

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string json_line(const Json& value) { return compact(value) + '\n'; }

JsonWriter& JsonWriter::key(std::string_view name) {
  next().append("\"").append(name).append("\":");
  return *this;
}

void JsonWriter::members(const Json& object) {
  if (object.empty()) return;
  const std::string whole = compact(object);
  next().append(whole, 1, whole.size() - 2);
}

void JsonWriter::value(const Json& value) { next() += compact(value); }

void JsonWriter::string(std::string_view text) {
  const auto stands_for_itself = [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  };
  if (!std::ranges::all_of(text, stands_for_itself)) return value(text);
  next() += '"';
  text_.append(text) += '"';
}

void JsonWriter::number(std::int64_t number) { next() += std::to_string(number); }

void JsonWriter::numbers(std::initializer_list<std::int64_t> numbers) {
  list([&] {
    for (const std::int64_t each : numbers) number(each);
  });
}

void JsonWriter::lines(std::string_view text) {
  list([&] {
    while (!text.empty()) string(take_line(text));
  });
}

std::string JsonWriter::line() && { return std::move(text_ += '\n'); }

std::string& JsonWriter::next() {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  return text_;
}

}  // namespace tickwise
