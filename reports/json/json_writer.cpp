#include "reports/json/json_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "oracle/text/lines.hpp"
#include "reports/text/layout.hpp"

namespace tickwise {
namespace {

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace

std::string json_line(const Json& value) { return compact(value) + '\n'; }

JsonWriter& JsonWriter::key(std::string_view name) {
  next() << '"' << name << "\":";
  follows_value_ = false;
  return *this;
}

void JsonWriter::members(const Json& object) {
  if (object.empty()) return;
  const std::string whole = compact(object);
  next() << std::string_view{whole}.substr(1, whole.size() - 2);
}

void JsonWriter::value(const Json& value) { verbatim(compact(value)); }

void JsonWriter::verbatim(std::string_view json) { next() << json; }

void JsonWriter::string(std::string_view text) {
  if (!is_plain_ascii(text)) return value(text);
  next() << '"';
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') out_ << '\\';
    out_ << letter;
  }
  out_ << '"';
}

void JsonWriter::number(std::int64_t number) {
  const fmt::format_int digits{number};
  verbatim({digits.data(), digits.size()});
}

void JsonWriter::numbers(std::initializer_list<std::int64_t> numbers) {
  list([&] {
    for (const std::int64_t each : numbers) number(each);
  });
}

void JsonWriter::lines(std::string_view text) {
  list([&] {
    for (const std::string_view line : LinesOf{text}) string(line);
  });
}

TextOut& JsonWriter::next() { return std::exchange(follows_value_, true) ? out_ << ',' : out_; }

}  // namespace tickwise
