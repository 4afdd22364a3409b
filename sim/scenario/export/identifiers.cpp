#include "sim/scenario/export/identifiers.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>
#include <unordered_map>

namespace tickwise::scenario {
namespace {

/// JavaScript's reserved words, the globals that cannot be redeclared, and the names that an export itself uses.
constexpr std::string_view taken_names =
    " arguments async await break case catch class const continue debugger default delete do else enum eval export"
    " extends false finally for function if implements import in instanceof interface let new null of package private"
    " protected public return static super switch this throw true try typeof var void while with yield"
    " undefined globalThis window document location top self chrome process require module exports console performance"
    " scheduler setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask fetch"
    " requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback postMessage addEventListener"
    " removeEventListener dispatchEvent fs net thisFile busy sleep closeHandle round event resolve reject ";

/// Lower camel case, since every global constructor starts with a capital.
std::string camel_case(std::string_view name, std::string_view fallback) {
  std::string identifier;
  bool word_starts = false;
  for (const char byte : name) {
    const auto code = static_cast<unsigned char>(byte);
    const bool kept = code < 0x80U && std::isalnum(code) != 0;
    if (kept) {
      identifier += static_cast<char>(identifier.empty() ? std::tolower(code)
                                      : word_starts      ? std::toupper(code)
                                                         : code);
    }
    word_starts = !kept;
  }
  const bool starts_well = !identifier.empty() && std::isalpha(static_cast<unsigned char>(identifier.front())) != 0;
  return starts_well ? identifier : std::string{fallback} + identifier;
}

class Namer {
 public:
  std::string operator()(std::string_view name, std::string_view fallback) {
    const std::string base = camel_case(name, fallback);
    const bool reserved = taken_names.find(' ' + base + ' ') != std::string_view::npos;
    const std::size_t earlier = uses_[base]++ + (reserved ? 1 : 0);
    // A base has no underscore, so a numbered name is never another's base.
    return earlier == 0 ? base : base + '_' + std::to_string(earlier + 1);
  }

 private:
  std::unordered_map<std::string, std::size_t> uses_;
};

}  // namespace

Identifiers::Identifiers(const Code& code) {
  Namer unique;
  for (const Target& target : code.targets) {
    const bool declared = target.kind == Target::Kind::element || target.kind == Target::Kind::port;
    targets.push_back(declared ? unique(target.name, "target") : target.name);
  }
  for (const std::string& name : code.functions) functions.push_back(functions.empty() ? name : unique(name, "f"));
  for (const std::string& name : code.counters) counters.push_back(unique(name, "counter"));
  for (const Handle& handle : code.handles) {
    handles.push_back(unique(handle.name, "handle"));
    resolvers.push_back(handle.deferred ? unique("resolve " + handle.name, {}) : "");
    rejecters.push_back(handle.deferred ? unique("reject " + handle.name, {}) : "");
  }
}

}  // namespace tickwise::scenario
