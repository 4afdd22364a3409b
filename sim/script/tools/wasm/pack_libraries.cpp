#include <fstream>
#include <string>

#include "sim/node/node_profile.hpp"
#include "sim/script/node/library.hpp"
#include "sim/script/platform/wasm/library_pack.hpp"

/// pack_libraries FOLDER: writes each version of the compiled-in library there, as node-MAJOR.pack.
int main(int count, char** words) {
  if (count != 2) return 2;
  for (const tickwise::Host& host : tickwise::all_hosts()) {
    if (host.family != tickwise::Family::node) continue;
    const int major = tickwise::node_profile(host).major;
    std::ofstream file{std::string{words[1]} + "/node-" + std::to_string(major) + ".pack", std::ios::binary};
    if (!(file << tickwise::pack_library(tickwise::node_library(major))).flush()) return 1;
  }
  return 0;
}
