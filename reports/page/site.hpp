#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "oracle/course/collection.hpp"
#include "reports/page/site_index.hpp"

namespace tickwise {

/// The pages of a collection: an index, one for each further lesson, and one for each program.
class Website {
 public:
  /// `reading` says how the lessons' pictures are read.
  Website(const Collection& collection, InputRequest reading);

  /// `data` is from `write_page_data`.
  void add(const Puzzle& puzzle, const SharedText& data, bool has_quiz);

  [[nodiscard]] std::size_t program_count() const { return pages_.size(); }
  [[nodiscard]] const std::set<std::string>& file_names() const { return names_; }

  /// `on_dead_link` hears of each link to a lesson or program that is not in the site.
  void write(const std::function<void(const std::string& name, std::string_view html)>& write_file,
             const std::function<void(const Lesson&, std::string_view link)>& on_dead_link) const;

 private:
  /// A name that is safe in a link, and that no other page has.
  std::string new_name(const std::vector<std::string>& words);
  [[nodiscard]] std::string lesson_file(const std::string& path) const;
  [[nodiscard]] std::string navigation(std::size_t page, const std::string& course) const;
  [[nodiscard]] std::string link_from(const Lesson& lesson, std::string_view link) const;
  [[nodiscard]] std::string prose(const Lesson& lesson,
                                  const std::function<void(const Lesson&, std::string_view)>& on_dead_link) const;

  const Collection& collection_;
  InputRequest reading_;
  std::vector<SitePage> pages_;
  std::set<std::string> names_{std::string{site_index_name}};
  std::map<std::string, int> copies_;                   ///< How many names have been tried for each stem.
  std::map<std::filesystem::path, std::string> files_;  ///< The page of each lesson and program.
};

/// Whether a page was written as part of a site, and so is stale if the site no longer has it.
[[nodiscard]] bool is_site_page(std::string_view html);

}  // namespace tickwise
