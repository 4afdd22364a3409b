#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/host.hpp"

namespace tickwise {

/// What the generator can write puzzles about.
[[nodiscard]] std::vector<std::string_view> draft_topics();

/// The only family on which a topic makes sense, if there is just one.
[[nodiscard]] std::optional<Family> family_of_topic(std::string_view topic);

/// A random program whose lines print A, B, C and so on from the top. The arguments decide it on every machine.
/// `races` is whether several orders are wanted, which only a search can confirm.
[[nodiscard]] std::string draft_program(std::uint64_t key, std::string_view topic, std::uint64_t level, bool races);

}  // namespace tickwise
