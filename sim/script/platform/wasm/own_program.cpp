// A module has no file, and so no sections to map.

#include "sim/script/engine/own_program.hpp"

namespace tickwise {

std::span<const std::byte> own_program() { return {}; }

OwnSection::OwnSection(std::string_view /*name*/) {}
OwnSection::~OwnSection() = default;

bool OwnSection::read(std::uint64_t /*offset*/, std::span<std::byte> /*target*/) const { return file_ >= 0; }
bool OwnSection::map(std::uint64_t offset, std::span<std::byte> /*target*/) const { return start_ + offset < size_; }

}  // namespace tickwise
