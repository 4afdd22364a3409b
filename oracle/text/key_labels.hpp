#pragma once

#include <string>
#include <string_view>
#include <vector>

// English words that say outright that a key comes next. A key needs none: they only leave less doubt, or name a host.

namespace tickwise {

/// The words before a block, in lower case.
using Label = std::vector<std::string>;

inline constexpr std::size_t longest_label = 5;

[[nodiscard]] bool announces_key(const Label& label);

/// Whether a label says that what follows is not the output.
[[nodiscard]] bool disowns_key(const Label& label);

/// The words of a paragraph's last sentence.
[[nodiscard]] Label last_sentence(std::string_view text);

/// The host that a label such as "Output in Node 10:" names, if it names just one.
[[nodiscard]] std::string host_in_label(const Label& label);

}  // namespace tickwise
