#pragma once

#include <string>
#include <vector>

#include "oracle/course/collection.hpp"
#include "oracle/course/study.hpp"
#include "oracle/text/markdown.hpp"

namespace tickwise {

inline constexpr std::string_view site_index_name = "index.html";

/// A puzzle that has a page in a site.
struct SitePage {
  const Puzzle* puzzle = nullptr;
  std::string file;
  std::string data;  ///< From `page_data`.
  bool has_quiz = false;
};

/// Appends the page of a puzzle, under a file name that is safe in a link and that no other page has.
void add_site_page(std::vector<SitePage>& pages, const Puzzle& puzzle, const std::vector<Study>& studies);

/// One of the pages, with links to its neighbours and the index.
[[nodiscard]] std::string site_page(const std::vector<SitePage>& pages, std::size_t index);

/// The lesson with a link under each of its programs, or else a list of the puzzles.
[[nodiscard]] std::string site_index(const Collection& collection, const std::vector<SitePage>& pages,
                                     const PageParts::Picture& picture);

}  // namespace tickwise
