#pragma once

#include <string>
#include <vector>

#include "sim/core/site.hpp"
#include "sim/script/engine/error_wording.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Gives each new error the message and the form of stack that it has on the host.
///
/// As in V8, an error keeps its frames, and its `stack` is made of them when it is first read. So that has the name
/// which a subclass sets after `super()`, and `Error.prepareStackTrace` is called then.
class Errors {
 public:
  explicit Errors(EngineParts& parts) : parts_(parts) {}

  void attach();
  void reset() { preparing_ = false; }

  void capture_stack(const TwCapture& capture);

  /// Where in the program an error was made, as the user names that file. Unknown for any other value.
  [[nodiscard]] Site site_of(const Value& error) const;
  /// The same place as the program sees it, or undefined.
  [[nodiscard]] Value origin_of(const Value& error) const;

 private:
  /// A setting such as `Error.stackTraceLimit`.
  [[nodiscard]] Value setting(const char* name) const;
  [[nodiscard]] std::size_t frame_limit() const;
  [[nodiscard]] Value frames_of(const Value& error) const;
  [[nodiscard]] Value format_stack(const Value& error);
  void reword(const Value& error, const Site& site, std::string_view native) const;

  EngineParts& parts_;
  Wording wording_ = Wording::v8;
  JSAtom stack_ = JS_ATOM_NULL;
  JSAtom frames_ = JS_ATOM_NULL;  ///< The private property that has an object's frames.
  JSValue error_class_ = JS_UNDEFINED;
  JSValue read_stack_ = JS_UNDEFINED;  ///< With the next, the accessors of every stack that has not been read.
  JSValue write_stack_ = JS_UNDEFINED;
  bool preparing_ = false;  ///< Whether `Error.prepareStackTrace` is running.
};

}  // namespace tickwise
