#include "sim/core/timeline.hpp"

#include <stdexcept>

namespace tickwise {
namespace {

[[noreturn]] void reject_symbolic_time() { throw std::logic_error("a concrete timeline was given symbolic time"); }

}  // namespace

bool Timeline::test_span(Instant /*later*/, Instant /*earlier*/, Duration /*holds_from*/, Duration /*fails_until*/,
                         const Rule& /*rule*/) {
  reject_symbolic_time();
}

bool Timeline::settle_reached(Instant /*now*/, Contender /*due*/, const Rule& /*rule*/) { reject_symbolic_time(); }

Instant Timeline::settle_later(Instant /*left*/, Instant /*right*/) { reject_symbolic_time(); }

void Timeline::merge(std::uint32_t /*place*/, const Fingerprinted& /*state*/) { reject_symbolic_time(); }

}  // namespace tickwise
