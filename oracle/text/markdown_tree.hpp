#pragma once

#include <cmark-gfm.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

// Markdown as cmark's trees.

namespace tickwise {

template <auto release>
struct Releases {
  void operator()(auto* pointer) const { release(pointer); }
};

/// It throws std::bad_alloc, where cmark's own aborts.
[[nodiscard]] cmark_mem* markdown_allocator();

/// Gets the tree of some whole blocks, whose lines count from 1, and how many lines of the document come before them.
using PieceVisitor = std::function<void(cmark_node* tree, std::uint32_t lines_before)>;

enum class Dialect : std::uint8_t {
  read,   ///< With tables.
  shown,  ///< Also with task lists, struck text and bare links, whose marks a reader of keys needs to see.
};

/// Parses a large document piece by piece, since a tree can be a hundred times as large as its text.
void for_each_piece(std::string_view markdown, Dialect dialect, const PieceVisitor& visit);

/// Visits a node and all below it, in document order.
void for_each_node(cmark_node* root, const auto& visit) {
  const std::unique_ptr<cmark_iter, Releases<cmark_iter_free>> walk{cmark_iter_new(root)};
  for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
    if (event == CMARK_EVENT_ENTER) visit(cmark_iter_get_node(walk.get()));
  }
}

[[nodiscard]] inline std::uint32_t line_of(cmark_node* node) {
  return static_cast<std::uint32_t>(cmark_node_get_start_line(node));
}

}  // namespace tickwise
