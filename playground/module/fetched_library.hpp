#pragma once

#include <string_view>

// The playground's own `node_library`, which keeps the compiled-in one from being linked. A version is a file that the
// page fetches once a program has needed it.

namespace tickwise {

/// Unwinds a request that needs a version which has not been added. As with Interrupted, no handler for errors catches
/// it. The download then takes nothing from the request's limits of real time, since it is made again.
struct LibraryWanted {
  int major = 0;
};

/// `pack` is from `pack_library`, and must last.
void add_library(int major, std::string_view pack);

}  // namespace tickwise
