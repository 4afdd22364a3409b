#include "tests/sim/script/scripts.hpp"

#include "oracle/search/replay.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {

std::unique_ptr<Source> script_of(std::string_view text) { return read_script({"main.js", std::string{text}}); }

std::string told(const Source& source, std::string_view host, const Limits& limits) {
  try {
    const std::unique_ptr<Simulation> simulation = source.simulate(host_named(host), limits);
    const Outcome& outcome = replay(*simulation, Seed{0}, {});
    std::string story = order_of(outcome);
    for (const Thrown& error : outcome.errors) story += " line " + std::to_string(error.site.line) + ": " + error.text;
    return outcome.limit.empty() ? story : story + " limit: " + outcome.limit;
  } catch (const Unsupported& refusal) {
    const std::string api = refusal.cause().substr(0, refusal.cause().find(" is not modelled"));
    return "refused at line " + std::to_string(refusal.site().line) + ": " + api;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace tickwise::testing
