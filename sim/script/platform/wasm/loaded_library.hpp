#pragma once

// Node's library is larger than all the rest, so a module has none of it. Its `node_library` asks whoever has loaded
// the module for the pack of one version, when a program first needs that.

namespace tickwise {

/// Unwinds work that needs a version which the loader does not have yet. As with Interrupted, no handler for errors
/// catches it. A download then takes nothing from the limits of real time, since the work is begun again.
struct LibraryWanted {
  int major = 0;
};

}  // namespace tickwise
