#include "sim/script/node/byte_bindings.hpp"

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>

#include "sim/core/utf8.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

/// Node's numbers for them.
enum class Encoding : std::uint8_t { ascii = 0, utf8 = 1, utf16 = 3, latin1 = 4 };

std::string_view view_of(const Value& bytes) { return {bytes.memory().data(), bytes.memory().size()}; }

void charge_for(JSContext* context, std::size_t size) {
  const auto count = static_cast<std::int64_t>(size);
  tw_charge_work(context, {count * 30, count * 1'000, count * 6'000});
}

std::u16string units_of(const Value& text) {
  std::size_t count = 0;
  const std::uint16_t* units = JS_ToCStringLenUTF16(text.context(), &count, text.raw());
  if (units == nullptr) throw ScriptThrew{};
  std::u16string copy(units, units + count);
  JS_FreeCStringUTF16(text.context(), units);
  return copy;
}

std::string encode(const Value& text, Encoding encoding) {
  if (encoding == Encoding::utf8) return text.as<std::string>();
  const std::u16string units = units_of(text);
  if (encoding == Encoding::utf16) return {reinterpret_cast<const char*>(units.data()), 2 * units.size()};
  std::string bytes(units.size(), 0);
  std::ranges::transform(units, bytes.begin(), [](char16_t unit) { return static_cast<char>(unit); });
  return bytes;
}

Value decode(JSContext* context, std::string_view bytes, Encoding encoding) {
  if (encoding == Encoding::utf8) return Value::from(context, well_formed_utf8(bytes));
  std::vector<std::uint16_t> units(encoding == Encoding::utf16 ? bytes.size() / 2 : bytes.size());
  if (units.empty()) return Value::from(context, "");
  const unsigned mask = encoding == Encoding::ascii ? 0x7FU : 0xFFU;
  if (encoding == Encoding::utf16) {
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
  } else if (mask == 0xFFU && is_ascii(bytes)) {
    return Value::from(context, bytes);
  } else {
    std::ranges::transform(bytes, units.begin(), [=](char byte) { return static_cast<unsigned char>(byte) & mask; });
  }
  return Value::adopt(context, JS_NewStringUTF16(context, units.data(), units.size()));
}

/// How much of `bytes` fits into `room` without a part of a character at its end.
std::size_t fitting(std::string_view bytes, std::size_t room, Encoding encoding) {
  if (bytes.size() <= room) return bytes.size();
  if (encoding == Encoding::utf16) return room - room % 2;
  while (encoding == Encoding::utf8 && room > 0 && (static_cast<unsigned char>(bytes[room]) & 0xC0U) == 0x80) --room;
  return room;
}

void define_bytes(Binding& binding, Engine& engine) {
  binding.rest_reach(Reach::heap);
  binding.function("encode", [&](const Value& text, Encoding encoding) {
    Bytes bytes{encode(text, encoding)};
    charge_for(engine.context(), bytes.data.size());
    return bytes;
  });
  binding.function("utf8Length", [](const std::string& text) { return text.size(); });
  binding.function("write",
                   [&](const Value& target, const Value& text, std::size_t start, std::size_t most, Encoding encoding) {
                     const std::string bytes = encode(text, encoding);
                     charge_for(engine.context(), bytes.size());
                     const std::span<char> room = target.memory().subspan(std::min(start, target.memory().size()));
                     return bytes.copy(room.data(), fitting(bytes, std::min(most, room.size()), encoding));
                   });
  binding.function("decode", [&](const Value& source, std::size_t start, std::size_t end, Encoding encoding) {
    charge_for(engine.context(),
               std::min(end, view_of(source).size()) - std::min({start, end, view_of(source).size()}));
    const std::string_view head = view_of(source).substr(0, end);
    return decode(engine.context(), head.substr(std::min(start, head.size())), encoding);
  });
  binding.function("isUtf8", [](const Value& bytes) { return is_utf8(view_of(bytes)); });
  binding.function("isAscii", [](const Value& bytes) { return is_ascii(view_of(bytes)); });
  binding.function("compare", [&](const Value& left, const Value& right) {
    charge_for(engine.context(), std::min(view_of(left).size(), view_of(right).size()) / 8);
    return std::clamp(view_of(left).compare(view_of(right)), -1, 1);
  });
  binding.function("find", [&](const Value& bytes, const Value& wanted, std::size_t from, bool forward) {
    const std::string_view whole = view_of(bytes);
    const std::size_t at = forward ? whole.find(view_of(wanted), from) : whole.rfind(view_of(wanted), from);
    const std::size_t end = at == std::string_view::npos ? whole.size() : at;
    charge_for(engine.context(), (std::max(end, from) - std::min(end, from)) / 8);
    return at == std::string_view::npos ? -1 : static_cast<std::int64_t>(at);
  });
}

}  // namespace

void define_byte_bindings(Engine& engine) {
  engine.define_binding("bytes", [&](Binding& binding) { define_bytes(binding, engine); });
}

}  // namespace tickwise
