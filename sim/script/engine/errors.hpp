#pragma once

#include <string>
#include <string_view>

#include "sim/script/engine/error_wording.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Gives each new error the message and the form of stack that it has on the host.
class Errors {
 public:
  explicit Errors(EngineParts& parts) : parts_(parts) {}

  void attach();

  /// `Error.captureStackTrace`. Frames from that of the function `below` inward are left out.
  void capture_stack(const Value& target, const Value& below);

  /// The stack of any value, perhaps without its heading. Reading it has no effect that the program could see.
  [[nodiscard]] std::string stack_of(const Value& error) const;

 private:
  static int define_property(JSContext* context, JSValue object, JSAtom name, JSValue value, JSValue getter,
                             JSValue setter, int flags);

  /// The name of the built-in function that is running, or nothing if it is a function of JavaScript's.
  [[nodiscard]] std::string running_native() const;
  void reword(const Value& error, std::string_view frames, std::string_view native) const;
  [[nodiscard]] std::string frames_as_shown(std::string_view frames) const;
  void give_stack(const Value& target, std::string_view frames) const;

  EngineParts& parts_;
  Wording wording_ = Wording::v8;
  JSAtom stack_ = JS_ATOM_NULL;
  JSAtom errors_ = JS_ATOM_NULL;
  JSValue write_stack_ = JS_UNDEFINED;  ///< The setter of every stack that has not been read.
};

}  // namespace tickwise
