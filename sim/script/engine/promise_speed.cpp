#include "sim/script/engine/promise_speed.hpp"

#include <array>
#include <initializer_list>

#include "sim/script/engine/internals.hpp"

namespace tickwise {
namespace {

/// The engine frees the shape of an object along with the last object that has it. Keeping those through which each
/// new function passes spares making them again and again.
void keep_common_shapes(const Value& global) {
  JSContext* context = global.context();
  const auto keep = [&](std::initializer_list<const char*> names) {
    Value object = Value::adopt(context, JS_NewObjectProto(context, global.get("Function").get("prototype").raw()));
    for (const char* name : names) object.set(name, 0, JS_PROP_CONFIGURABLE);
    (void)object.release();
  };
  keep({});
  keep({"length"});
  keep({"length", "name"});
}

/// `Promise.resolve`. The engine's own makes three functions even for a primitive. `kept` has that, Promise and a
/// sample.
JSValue resolve_quickly(JSContext* context, JSValue self, int count, JSValue* arguments, int /*magic*/, JSValue* kept) {
  const bool is_plain = JS_IsObject(arguments[0]) == 0 && JS_SameValue(context, self, kept[1]) != 0;
  return is_plain ? Internals::fulfilled_promise(context, kept[2], arguments[0])
                  : JS_Call(context, kept[0], self, count, arguments);
}

}  // namespace

void speed_up_promises(const Value& global) {
  JSContext* context = global.context();
  keep_common_shapes(global);
  const Value promise = global.get("Promise");
  const Value resolve = promise.get("resolve");
  const Value sample = resolve.apply(promise.raw(), {});
  std::array kept{resolve.raw(), promise.raw(), sample.raw()};
  const Value quick =
      Value::adopt(context, JS_NewCFunctionData(context, resolve_quickly, 1, 0, kept.size(), kept.data()));
  quick.set("name", "resolve", JS_PROP_CONFIGURABLE);
  promise.set("resolve", quick, JS_PROP_CONFIGURABLE | JS_PROP_WRITABLE);
}

}  // namespace tickwise
