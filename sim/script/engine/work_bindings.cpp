// How built-in JavaScript charges for what a host does natively.

#include <algorithm>

#include "sim/script/engine/engine_bindings.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// The count comes from the program's arguments, so it may be NaN or huge.
double bounded(double milliseconds) { return milliseconds > 0 ? std::min(milliseconds, 1e9) : 0; }

Duration span_of(double milliseconds) { return from_milliseconds(bounded(milliseconds)); }
std::int64_t picoseconds_of(double milliseconds) { return static_cast<std::int64_t>(bounded(milliseconds) * 1e9); }

}  // namespace

void define_work_functions(Binding& binding, EngineParts& parts) {
  binding.rest_reach(Reach::heap);
  binding.function("block", [&](double least_ms, double usual_ms, double most_ms) {
    if (!parts.builtins.is_loading()) parts.meter.spend({span_of(least_ms), span_of(usual_ms), span_of(most_ms)});
  });
  binding.function("charge", [&](double least_ms, double usual_ms, double most_ms) {
    tw_charge_work(parts.context, {picoseconds_of(least_ms), picoseconds_of(usual_ms), picoseconds_of(most_ms)});
  });
  binding.function("waive", [&](const Value& action) {
    if (parts.builtins.is_loading()) return action();
    Value result;
    parts.meter.waive(parts.context, [&] { result = action(); });
    return result;
  });
  binding.function("codeSize", [](const Value& code) { return tw_code_size(code.raw()); });
  binding.function("moduleSize", [&](const std::string& file) { return parts.modules.code_size(file); });
  // The first job is the main script.
  binding.function("isUnderWay", [&] { return parts.engine.run().last_job() > 1 || parts.clock.has_been_read(); });
}

}  // namespace tickwise
