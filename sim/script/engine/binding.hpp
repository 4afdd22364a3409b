#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "sim/script/engine/value.hpp"

namespace tickwise {

/// What JavaScript passed to a native function.
struct Arguments {
  JSContext* context = nullptr;
  JSValue self = JS_UNDEFINED;
  std::span<JSValue> values;

  /// `undefined` past the end.
  [[nodiscard]] Value operator[](std::size_t index) const {
    return Value::share(context, index < values.size() ? values[index] : JS_UNDEFINED);
  }
  /// The arguments from `first` on as an array, or `undefined` if there are none.
  [[nodiscard]] Value array_from(std::size_t first) const;
};

using Native = std::function<Value(const Arguments&)>;

namespace binding_detail {

template <typename Parameter>
decltype(auto) convert(const Arguments& arguments, std::size_t index) {
  if constexpr (std::is_same_v<Parameter, Arguments>) {
    return (arguments);
  } else {
    return arguments[index].as<Parameter>();
  }
}

template <typename Function, typename Result, typename... Parameters, std::size_t... indices>
Native adapt(Function function, std::index_sequence<indices...> /*unused*/) {
  return [function](const Arguments& arguments) -> Value {
    if constexpr (std::is_void_v<Result>) {
      function(convert<Parameters>(arguments, indices)...);
      return {};
    } else if constexpr (std::is_same_v<Result, Value>) {
      return function(convert<Parameters>(arguments, indices)...);
    } else {
      return Value::from(arguments.context, function(convert<Parameters>(arguments, indices)...));
    }
  };
}

template <typename Function, typename Result, typename... Parameters>
Native adapt(Function function, Result (Function::* /*unused*/)(Parameters...) const) {
  return adapt<Function, Result, std::remove_cvref_t<Parameters>...>(std::move(function),
                                                                     std::index_sequence_for<Parameters...>{});
}

}  // namespace binding_detail

/// Makes a native function of a lambda, converting its parameters and its result as Value does.
/// A parameter of type `const Arguments&` receives them all. The order of the conversions is not fixed, so a lambda
/// that takes objects straight from the user's code, whose `valueOf` can run, should take Value and convert in turn.
template <typename Function>
Native native(Function function) {
  return binding_detail::adapt(std::move(function), &Function::operator());
}

/// What a native function can read or change.
enum class Reach : std::uint8_t {
  heap,     ///< The heap and time, and it may queue or cancel any callback but a port's.
  process,  ///< Also the output, and how the process exits.
  loop,     ///< Anything in the heap or in the loop's fingerprint. It hands out no id whose meaning is not.
  unknown,  ///< A call does `StateNames::pin`.
};

/// The native functions that built-in JavaScript gets from `binding(name)`.
class Binding {
 public:
  struct Function {
    const char* name = nullptr;
    Native body;
    Reach reach = Reach::unknown;
  };

  template <typename Lambda>
  void function(const char* name, Lambda lambda) {
    functions_.push_back({name, native(std::move(lambda)), reach_});
  }

  /// A value that `make` gives once for each realm.
  void constant(const char* name, std::function<Value()> make) { constants_.emplace_back(name, std::move(make)); }

  /// Says how far the functions that follow reach.
  void rest_reach(Reach reach) { reach_ = reach; }

  [[nodiscard]] const std::vector<Function>& functions() const { return functions_; }
  [[nodiscard]] const auto& constants() const { return constants_; }

 private:
  std::vector<Function> functions_;
  std::vector<std::pair<const char*, std::function<Value()>>> constants_;
  Reach reach_ = Reach::unknown;
};

}  // namespace tickwise
