#pragma once

#include <algorithm>
#include <cstddef>

#include "sim/core/plain_vector.hpp"

namespace tickwise {

/// A queue that, unlike std::deque, allocates nothing when made and keeps its storage when cleared, so that repeated
/// runs allocate nothing. Its storage stays within a constant factor of its greatest length.
template <typename T>
class Fifo {
 public:
  [[nodiscard]] bool empty() const { return items_.empty(); }
  [[nodiscard]] std::size_t size() const { return items_.size() - head_; }
  [[nodiscard]] T& front() { return items_[head_]; }
  [[nodiscard]] const T& front() const { return items_[head_]; }
  [[nodiscard]] T& back() { return items_.back(); }
  [[nodiscard]] T& operator[](std::size_t index) { return items_[head_ + index]; }
  [[nodiscard]] T* begin() { return items_.begin() + head_; }
  [[nodiscard]] const T* begin() const { return items_.begin() + head_; }
  [[nodiscard]] T* end() { return items_.end(); }
  [[nodiscard]] const T* end() const { return items_.end(); }

  void push(T item) { items_.push_back(item); }

  T pop() {
    T item = items_[head_++];  // If it were const, GCC would copy it whole, which stalls on one that was just pushed.
    if (size() == 0) {
      clear();
    } else if (head_ >= least_to_reclaim && head_ >= size()) {
      reclaim();
    }
    return item;
  }

  void clear() {
    items_.clear();
    head_ = 0;
  }

 private:
  static constexpr std::size_t least_to_reclaim = 256;

  [[gnu::noinline]] void reclaim() {
    items_.truncate(std::copy(begin(), end(), items_.begin()));
    head_ = 0;
  }

  PlainVector<T> items_;
  std::size_t head_ = 0;
};

}  // namespace tickwise
