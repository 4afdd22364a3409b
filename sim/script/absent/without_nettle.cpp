// Stands in for ../node/digest_bindings.cpp in a build that has no Nettle.

#include "sim/core/input_error.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/node/digest_bindings.hpp"

namespace tickwise {

void define_digest_bindings(Engine& engine) {
  engine.define_binding("digests", [](Binding& /*binding*/) {
    throw Unsupported(
        "this build of Tickwise has no Nettle, which the hashes, keys and random bytes of node:crypto need; use the "
        "native program");
  });
}

}  // namespace tickwise
