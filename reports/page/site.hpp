#pragma once

#include <string>
#include <vector>

#include <map>
#include <set>
#include "oracle/course/collection.hpp"
#include "oracle/text/markdown.hpp"

namespace tickwise {

inline constexpr std::string_view site_index_name = "index.html";

/// A puzzle that has a page in a site.
struct SitePage {
  const Puzzle* puzzle = nullptr;
  std::string file;
  SharedText data;  ///< From `write_page_data`.
  bool has_quiz = false;
};

/// Gives each page of a site a file name that is safe in a link and that no other page has.
class PageNamer {
 public:
  [[nodiscard]] std::string name(const Puzzle& puzzle);

 private:
  std::set<std::string> taken_{std::string{site_index_name}};
  std::map<std::string, int> copies_;  ///< How many names have been tried for each stem.
};

/// One of the pages, with links to its neighbours and the index.
[[nodiscard]] SharedText site_page(const std::vector<SitePage>& pages, std::size_t index);

/// The lesson with a link under each of its programs, or else a list of the puzzles.
[[nodiscard]] std::string site_index(const Collection& collection, const std::vector<SitePage>& pages,
                                     const PageParts::Picture& picture);

}  // namespace tickwise
