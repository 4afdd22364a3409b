#pragma once

#include <string>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/study.hpp"

namespace tickwise {

/// Questions to print, and their answer key as a page of its own.
class Sheet {
 public:
  void add(const Puzzle& puzzle, const Study& study);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string questions() const;
  [[nodiscard]] std::string answers() const;

 private:
  std::size_t size_ = 0;
  std::string questions_;
  std::string answers_;
};

}  // namespace tickwise
