#include "sim/script/engine/compiler.hpp"

#include <fmt/core.h>

#include "sim/core/text_hash.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// A program that makes up ever new code should not fill every later snapshot with it.
constexpr std::size_t most_bytes_kept = 32 * mebibyte;
constexpr std::size_t least_bytes_of_a_unit = 8192;

}  // namespace

void Compiler::attach() {
  std::erase_if(units_, [](const auto& entry) { return entry.second.bytecode.empty(); });
  if (units_.empty()) bytes_kept_ = 0;
  for (auto& [key, unit] : units_) unit.preloaded = JS_UNDEFINED;
}

// A module cannot be preloaded, since reading it registers it with the realm.
void Compiler::preload() {
  for (auto& [key, unit] : units_) {
    if (std::get<Goal>(key) == Goal::module || JS_IsUndefined(unit.preloaded) == 0) continue;
    unit.preloaded = read(unit).release();
  }
  grew_ = false;
}

void Compiler::inherit(const Compiler& other) {
  for (const auto& [key, unit] : other.units_) {
    if (!unit.bytecode.empty()) units_[key].bytecode = unit.bytecode;
  }
  bytes_kept_ = other.bytes_kept_;
}

Value Compiler::read(const Unit& unit) const {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(unit.bytecode.data());
  return Value::adopt(parts_.context, JS_ReadObject(parts_.context, bytes, unit.bytecode.size(), JS_READ_OBJ_BYTECODE));
}

Value Compiler::compile(const Code& code, Goal goal, std::string_view parameters) {
  JSContext* context = parts_.context;
  const Unmetered unmetered{context};
  Key key{code.file, code.line, code.column, goal, hash_of_text(code.text)};
  if (const auto known = units_.find(key); known != units_.end()) {
    if (JS_IsUndefined(known->second.preloaded) == 0) return Value::share(context, known->second.preloaded);
    Value compiled = read(known->second);
    Value::check(JS_ResolveModule(context, compiled.raw()));
    return compiled;
  }

  Value compiled = compile_text(code, goal, parameters);
  if (goal != Goal::module && bytes_kept_ > most_bytes_kept) return compiled;
  bytes_kept_ += std::max(code.text.size(), least_bytes_of_a_unit);
  if (parts_.may_be_only_run) {
    if (goal != Goal::module) units_[std::move(key)].preloaded = Value{compiled}.release();
    return compiled;
  }
  std::size_t size = 0;
  std::uint8_t* bytes = JS_WriteObject(context, &size, compiled.raw(), JS_WRITE_OBJ_BYTECODE);
  if (bytes == nullptr) throw ScriptThrew{};
  units_[std::move(key)].bytecode.assign(reinterpret_cast<const char*>(bytes), size);
  js_free(context, bytes);
  grew_ = grew_ || goal != Goal::module;
  return compiled;
}

Value Compiler::compile_text(const Code& code, Goal goal, std::string_view parameters) {
  std::string text{code.text};
  if (text.starts_with("#!")) text.replace(0, 2, "//");
  text.insert(0, std::string(code.line - 1, '\n') + std::string(code.column - 1, ' '));
  const std::string prefix = goal == Goal::function ? fmt::format("(function ({}) {{", parameters) : "";
  parts_.sites.note_prefix(code.file, prefix.size());
  if (goal == Goal::function) text = prefix + text + "\n})";

  const int flags = JS_EVAL_FLAG_COMPILE_ONLY | (goal == Goal::module ? JS_EVAL_TYPE_MODULE : JS_EVAL_TYPE_GLOBAL);
  Value compiled =
      Value::adopt(parts_.context, JS_Eval(parts_.context, text.c_str(), text.size(), code.file.c_str(), flags));
  if (bytes_kept_ <= most_bytes_kept) parts_.sites.note_text(code.file, std::move(text));
  return compiled;
}

}  // namespace tickwise
