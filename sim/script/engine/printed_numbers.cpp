#include "sim/script/engine/printed_numbers.hpp"

#include <cmath>
#include <functional>

namespace tickwise {

bool PrintedNumbers::takes_estimate(TwLook look, Printed kind) {
  if (look != TW_PRINT) return look == TW_ESTIMATE;
  std::optional<bool>& hides = hides_.at(static_cast<std::size_t>(kind));
  if (!hides) hides = run_.timeline().hides(kind);
  has_hidden_ = has_hidden_ || *hides;
  return *hides;
}

std::string PrintedNumbers::text_of_piece(const Value& piece, TwLook look, bool is_whole) {
  has_hidden_ = false;
  const Value plain = Value::adopt(piece.context(), tw_look_at(piece.context(), piece.raw(), look));
  if (has_hidden_) return {unsettled_text};
  const bool is_minus_zero = plain.is_number() && plain.as<double>() == 0 && std::signbit(plain.as<double>());
  return is_whole && is_minus_zero ? "-0" : plain.as<std::string>();
}

std::string PrintedNumbers::text_of(const Value& value, bool diagnostic) {
  if (!tw_is_lazy(value.raw()) && !value.is_number()) return value.as<std::string>();
  if (diagnostic || !value.is_string()) return text_of_piece(value, diagnostic ? TW_ESTIMATE : TW_PRINT, true);
  std::string text;
  std::function<void(JSValue)> add = [&](JSValue piece) {
    text += text_of_piece(Value::share(value.context(), piece), TW_PRINT, false);
  };
  const auto pass_on = [](void* visitor, JSValue piece) { (*static_cast<decltype(add)*>(visitor))(piece); };
  tw_visit_pieces(value.context(), value.raw(), pass_on, &add);
  return text;
}

}  // namespace tickwise
