#include "sim/script/engine/heap_image.hpp"

#include <array>
#include <cstring>
#include <vector>

#include "sim/script/engine/own_program.hpp"

namespace tickwise {
namespace {

/// After it come the numbers of the words that point into the program, then of those that point into the owner.
struct ImageHeader {
  std::array<char, 16> host{};
  std::uint64_t heap_offset = 0;
  std::uint64_t heap_bytes = 0;
  std::array<std::uint64_t, 2> starts{};
  std::array<std::uint64_t, 2> counts{};
};

std::uint64_t start_of(std::span<const std::byte> memory) { return reinterpret_cast<std::uintptr_t>(memory.data()); }

void pad_to_page(std::string& bytes) { bytes.resize(Mapping::whole_pages(bytes.size())); }

template <typename T>
void append(std::string& bytes, std::span<const T> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

}  // namespace

// A word of data can look like a pointer by chance. Addresses are random, so the build makes images until two have as
// many. The arena must wipe what is freed: half of an old pointer beside a count would look like one far more often.
HeapImages HeapImage::of(std::string_view host, const Arena& arena, std::span<const std::byte> owner) {
  if (!arena.is_at_usual_address()) return {};
  const std::span<const std::uint64_t> words = arena.words();
  ImageHeader header;
  host.copy(header.host.data(), header.host.size() - 1);
  std::vector<std::uint32_t> pointers;
  for (std::size_t kind = 0; const std::span<const std::byte> target : {own_program(), owner}) {
    header.starts.at(kind) = start_of(target);
    const std::size_t before = pointers.size();
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      if (words[index] - start_of(target) < target.size()) pointers.push_back(index);
    }
    header.counts.at(kind++) = pointers.size() - before;
  }
  header.heap_offset = Mapping::whole_pages(sizeof header + pointers.size() * sizeof(std::uint32_t));
  header.heap_bytes = Mapping::whole_pages(words.size_bytes());

  std::string bytes;
  append(bytes, std::span<const ImageHeader>{&header, 1});
  append<std::uint32_t>(bytes, pointers);
  pad_to_page(bytes);
  append(bytes, words);
  pad_to_page(bytes);
  return {bytes, pointers.size()};
}

bool HeapImage::map(std::string_view host, Arena& arena, std::span<const std::byte> owner) {
  const OwnSection section{".tickwise_heaps"};
  ImageHeader header;
  std::uint64_t offset = 0;
  for (; header.host.data() != host; offset += header.heap_offset + header.heap_bytes) {
    if (!section.read(offset, std::as_writable_bytes(std::span{&header, 1}))) return false;
  }
  offset -= header.heap_offset + header.heap_bytes;
  std::vector<std::uint32_t> pointers(header.counts[0] + header.counts[1]);
  if (!section.read(offset + sizeof header, std::as_writable_bytes(std::span{pointers}))) return false;
  const auto fill = [&](std::span<std::byte> memory) { return section.map(offset + header.heap_offset, memory); };
  const std::span<std::uint64_t> words = arena.take_over(header.heap_bytes, fill);
  if (words.empty()) return false;

  const std::array slides{start_of(own_program()) - header.starts[0], start_of(owner) - header.starts[1]};
  for (std::size_t index = 0; index < pointers.size(); ++index) {
    words[pointers[index]] += slides.at(index < header.counts[0] ? 0 : 1);
  }
  return true;
}

}  // namespace tickwise
