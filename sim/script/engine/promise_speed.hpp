#pragma once

#include "sim/script/engine/value.hpp"

namespace tickwise {

/// Makes a new realm's promises cheaper, in ways that no program can tell.
void speed_up_promises(const Value& global);

}  // namespace tickwise
