#include "sim/script/browser/interfaces.hpp"

#include <algorithm>

#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

struct Owner {
  std::string_view name;
  const char* shared;
  const char* chromium;
  const char* firefox;
};

/// Sorted by name.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the record decides its length.
constexpr Owner owners[] = {
#include "sim/script/browser/interfaces.inc"
};

TwWords words_of(std::string_view name, Host host) {
  const Owner* owner = std::ranges::lower_bound(owners, name, {}, &Owner::name);
  if (owner == std::end(owners) || owner->name != name) return {{"", ""}};
  return {{owner->shared, host.name == "firefox" ? owner->firefox : owner->chromium}};
}

}  // namespace

std::string recorded_words(std::string_view owner, Host host) {
  const TwWords words = words_of(owner, host);
  return std::string{words.lists[0]} + words.lists[1];
}

void define_interface_bindings(Engine& engine, Host host) {
  engine.define_binding("interfaces", [&engine, host](Binding& binding) {
    binding.rest_reach(Reach::loop);
    binding.function("words", [host](const std::string& owner) { return recorded_words(owner, host); });
    binding.function("describe", [&engine, host](const std::string& owner, const std::string& name) {
      const char* word = tw_find_word(words_of(owner, host), name.c_str());
      if (word == nullptr) return Value{};
      const std::string_view rest{word + name.size()};
      return engine.value(rest.substr(0, rest.find(' ')));
    });
    binding.function("defer", [&engine, host](const Value& object, const std::string& owner, const Value& define) {
      tw_defer_members(engine.context(), object.raw(), words_of(owner, host), define.raw());
    });
  });
}

}  // namespace tickwise
