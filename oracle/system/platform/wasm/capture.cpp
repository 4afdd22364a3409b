// A module cannot start a program, so it asks its loader: packaging/npm/wasm/worker.cjs. That is enough for the
// TypeScript compiler, which runs to its end in the current folder.

#include <emscripten/em_js.h>

#include <nlohmann/json.hpp>

#include "oracle/system/child_process.hpp"

// clang-format off
/// Returns the size of the answer, which the other then copies.
EM_JS(std::size_t, tickwise_capture, (const char* request), { return Module["capture"](request >>> 0); })
EM_JS(void, tickwise_copy_captured, (char* answer), { Module["copyCaptured"](answer >>> 0); })
// clang-format on

namespace tickwise {

Captured capture(Launch launch, const Deadline& /*deadline*/, std::size_t max_bytes,
                 const std::function<bool(const std::string&)>& /*enough*/) {
  const nlohmann::json request{{"command", launch.command}, {"maxBytes", max_bytes}};
  std::string text(tickwise_capture(request.dump().c_str()), '\0');
  tickwise_copy_captured(text.data());
  const nlohmann::json answer = nlohmann::json::parse(text);
  return {.output = answer.at("output"), .exit_code = answer.at("status")};
}

}  // namespace tickwise
