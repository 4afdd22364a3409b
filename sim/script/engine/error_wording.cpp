#include "sim/script/engine/error_wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

namespace tickwise {
namespace {

/// In `quickjs`, a star matches any text. In the others, {0} is that text and {1} the expression before the column.
struct Message {
  std::string_view quickjs;
  std::string_view v8;
  std::string_view spider_monkey;
  std::string_view v8_of_node_10 = v8;
};

constexpr std::array messages{
    Message{"cannot read property '*' of undefined", "Cannot read properties of undefined (reading '{0}')",
            R"(can't access property "{0}", {1} is undefined)", "Cannot read property '{0}' of undefined"},
    Message{"cannot read property '*' of null", "Cannot read properties of null (reading '{0}')",
            R"(can't access property "{0}", {1} is null)", "Cannot read property '{0}' of null"},
    Message{"cannot set property '*' of undefined", "Cannot set properties of undefined (setting '{0}')",
            R"(can't access property "{0}", {1} is undefined)", "Cannot set property '{0}' of undefined"},
    Message{"cannot set property '*' of null", "Cannot set properties of null (setting '{0}')",
            R"(can't access property "{0}", {1} is null)", "Cannot set property '{0}' of null"},
    Message{"not a function", "{1} is not a function", "{1} is not a function"},
    Message{"not a constructor", "{1} is not a constructor", "{1} is not a constructor"},
    Message{"'*' is a constant", "Assignment to constant variable.", "invalid assignment to const '{0}'"},
    Message{
        "this is not initialized",
        "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
        "must call super constructor before using 'this' in derived class constructor"},
    Message{"* is not initialized", "Cannot access '{0}' before initialization",
            "can't access lexical declaration '{0}' before initialization", "{0} is not defined"},
    Message{"'*' is read-only", "Cannot assign to read only property '{0}' of object '#<Object>'",
            R"("{0}" is read-only)"},
    Message{"Maximum call stack size exceeded", "Maximum call stack size exceeded", "too much recursion"},
    Message{"promise self resolution", "Chaining cycle detected for promise #<Promise>",
            "A promise cannot be resolved with itself."},
    Message{"cannot invoke a running generator", "Generator is already running", "already executing generator"},
    Message{"throw is not a method", "The iterator does not provide a 'throw' method.",
            "iterator does not have a 'throw' method"},
    Message{"invalid array length", "Invalid array length", "invalid array length"},
    Message{"string too long", "Invalid string length", "allocation size overflow"},
    Message{"empty array", "Reduce of empty array with no initial value",
            "reduce of empty array with no initial value"},
    Message{"cannot convert bigint to number", "Cannot mix BigInt and other types, use explicit conversions",
            "can't convert BigInt to number"},
    Message{"cannot convert symbol to string", "Cannot convert a Symbol value to a string",
            "can't convert symbol to string"},
    Message{"cannot convert symbol to number", "Cannot convert a Symbol value to a number",
            "can't convert symbol to number"},
    Message{"Date value is NaN", "Invalid time value", "invalid date"},
    Message{"expecting hex digit", "URI malformed", "malformed URI sequence"},
    Message{"BigInt division by zero", "Division by zero", "BigInt division by zero"},
    Message{"", "All promises were rejected", "No Promise in Promise.any was resolved"},
};

std::optional<std::string_view> match_message(std::string_view pattern, std::string_view message) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == message ? std::optional{std::string_view{}} : std::nullopt;
  const bool matches = message.size() >= pattern.size() && message.starts_with(pattern.substr(0, star)) &&
                       message.ends_with(pattern.substr(star + 1));
  return matches ? std::optional{message.substr(star, message.size() - pattern.size() + 1)} : std::nullopt;
}

bool is_in_a_name(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 ||
         std::string_view{"_$.#?"}.find(character) != std::string_view::npos;
}

/// The chain of names, calls and indexes that ends `code`, as in "list[0].take(...).then".
std::string last_expression(std::string_view code) {
  std::string reversed;
  int depth = 0;
  bool in_call = false;
  for (; !code.empty(); code.remove_suffix(1)) {
    const char last = code.back();
    const bool closes = last == ')' || last == ']';
    if (depth == 0 && !closes && !is_in_a_name(last)) break;
    if (depth == 0) in_call = last == ')';
    if (depth == 0 && in_call) reversed += ")...(";
    if (closes) ++depth;
    if (last == '(' || last == '[') --depth;
    if (!in_call) reversed += last;
  }
  const std::string chain{reversed.rbegin(), reversed.rend()};
  return chain.empty() || chain.starts_with('.') ? "(intermediate value)" + chain : chain;
}

std::string_view trimmed(std::string_view code) {
  return code.substr(std::min(code.find_first_not_of(" \t\r\n"), code.size()));
}

std::string_view first_name(std::string_view code) {
  return {code.begin(), std::ranges::find_if_not(code, is_in_a_name)};
}

/// What follows the bracket that closes the one with which `code` starts.
std::string_view after_brackets(std::string_view code) {
  for (int depth = 0; !code.empty();) {
    depth += static_cast<int>(std::string_view{"([{"}.find(code.front()) != std::string_view::npos) -
             static_cast<int>(std::string_view{")]}"}.find(code.front()) != std::string_view::npos);
    code.remove_prefix(1);
    if (depth == 0) break;
  }
  return code;
}

/// The chain with which `code` starts, worded as by `last_expression`.
std::string first_expression(std::string_view code) {
  std::string_view rest = code;
  while (rest.starts_with('(') || rest.starts_with('[') || !first_name(rest).empty()) {
    rest = is_in_a_name(rest.front()) ? rest.substr(first_name(rest).size()) : after_brackets(rest);
  }
  return code.starts_with("await ") ? "(intermediate value)"
                                    : last_expression(code.substr(0, code.size() - rest.size()));
}

/// `pattern` is the code from the brace of an object pattern, which was given `value`: null or undefined.
std::string destructuring_message(std::string_view pattern, std::string_view value, Wording wording) {
  std::string_view key = first_name(trimmed(pattern.substr(1)));
  if (key.starts_with('.')) key = {};
  const std::string_view rest = trimmed(after_brackets(pattern));
  const std::string subject = rest.starts_with('=') ? first_expression(trimmed(rest.substr(1)))
                              : value == "null"     ? "object null"
                                                    : "undefined";
  if (wording == Wording::spider_monkey)
    return fmt::format(R"(can't access property "{}", {} is {})", key, subject, value);
  if (wording == Wording::v8_of_node_10) {
    return fmt::format("Cannot destructure {}'undefined' or 'null'.",
                       key.empty() ? "" : fmt::format("property `{}` of ", key));
  }
  const std::string property = key.empty() ? "" : fmt::format("property '{}' of ", key);
  return fmt::format("Cannot destructure {}'{}' as it is {}.", property, subject, value);
}

}  // namespace

std::string reworded(const EngineError& error, Wording wording) {
  if (const auto value = match_message("cannot destructure *", error.message)) {
    if (error.after.starts_with('{')) return destructuring_message(error.after, *value, wording);
    return "Cannot convert undefined or null to object";
  }
  const bool is_firefox = wording == Wording::spider_monkey;
  if (error.native == "Promise" && error.message == "not a function" && !is_firefox) {
    const std::string_view argument = error.after.substr(0, error.after.find(')')).substr(error.after.empty() ? 0 : 1);
    return fmt::format("Promise resolver {} is not a function", argument.empty() ? "undefined" : argument);
  }
  for (const Message& row : messages) {
    const std::optional<std::string_view> part = match_message(row.quickjs, error.message);
    if (!part) continue;
    const std::string_view v8 = wording == Wording::v8 ? row.v8 : row.v8_of_node_10;
    // A built-in complains of one of its arguments, not of the call that the column points at.
    const std::string subject = error.native.empty() ? last_expression(error.before) : "undefined";
    return fmt::format(fmt::runtime(is_firefox ? row.spider_monkey : v8), *part, subject);
  }
  return std::string{error.message};
}

}  // namespace tickwise
