#pragma once

#include <string>

#include "reports/teach/cast.hpp"

// What a story says of promises.

namespace tickwise {

/// A job begins to wait for a pending promise.
[[nodiscard]] std::string waiting_sentence(const Cast& cast, std::size_t job);

[[nodiscard]] std::string settled_sentence(const Cast& cast, std::size_t promise);

/// Why a microtask is queued just now, if a promise is the cause. Else empty.
[[nodiscard]] std::string waking_sentence(const Cast& cast, std::size_t job);

/// Why a hidden step is needed, and what it costs. Empty if that goes without saying.
[[nodiscard]] std::string detour_sentence(const Cast& cast, std::size_t job);

/// What is to settle a promise, as in "to be settled by the setTimeout callback (line 2)".
[[nodiscard]] std::string settler_phrase(const Cast& cast, std::size_t promise);

/// Names each `await` and callback that still waits for a promise when the run ends.
[[nodiscard]] std::string left_waiting_sentence(const Cast& cast);

}  // namespace tickwise
