#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "oracle/course/collection.hpp"

// The HTML that leads a learner to a site's puzzles. assets/index.js adds the score and the marks.

namespace tickwise {

inline constexpr std::string_view site_index_name = "index.html";

/// A puzzle that has a page in a site.
struct SitePage {
  const Puzzle* puzzle = nullptr;
  std::string file;
  std::string home;  ///< The page that lists it.
  SharedText data;
  bool has_quiz = false;
};

/// The id of the puzzle's place on its home page.
[[nodiscard]] std::string anchor_of(const SitePage& page);

[[nodiscard]] std::string course_introduction(std::string_view title);

/// The way to start or go on, and the score. Empty if no puzzle has a quiz.
[[nodiscard]] std::string progress_bar(const std::vector<SitePage>& pages);

/// A card for each puzzle. Its title and description would give the answer away, and so are hidden at first.
[[nodiscard]] std::string puzzle_cards(const Collection& collection, const std::vector<SitePage>& pages);

/// What stands under a program in a lesson.
[[nodiscard]] std::string try_links(const SitePage& page);

}  // namespace tickwise
