#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace tickwise {

/// A queue that, unlike std::deque, allocates nothing when made and keeps its storage when cleared, so that repeated
/// runs allocate nothing. Its storage stays within a constant factor of its greatest length.
template <typename T>
class Fifo {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T& front() { return items_[head_]; }
  [[nodiscard]] const T& front() const { return items_[head_]; }
  [[nodiscard]] T& back() { return items_.back(); }
  [[nodiscard]] T& operator[](std::size_t index) { return items_[head_ + index]; }
  [[nodiscard]] auto begin() { return items_.begin() + static_cast<std::ptrdiff_t>(head_); }
  [[nodiscard]] auto begin() const { return items_.begin() + static_cast<std::ptrdiff_t>(head_); }
  [[nodiscard]] auto end() { return items_.end(); }
  [[nodiscard]] auto end() const { return items_.end(); }

  void push(T item) {
    items_.push_back(std::move(item));
    ++size_;
  }

  T pop() {
    T item = std::move(items_[head_++]);
    if (--size_ == 0) {
      clear();
    } else if (head_ >= least_to_reclaim && head_ >= size_) {
      reclaim();
    }
    return item;
  }

  void clear() {
    items_.clear();
    head_ = size_ = 0;
  }

 private:
  static constexpr std::size_t least_to_reclaim = 256;

  [[gnu::noinline]] void reclaim() {
    items_.erase(items_.begin(), begin());
    head_ = 0;
  }

  std::vector<T> items_;
  std::size_t head_ = 0;
  std::size_t size_ = 0;
};

}  // namespace tickwise
