#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace tickwise {

/// A vector of plain data that grows by `realloc`, which moves a large block's pages and does not copy them.
/// So, unlike std::vector, it does not hold each element twice for a moment whenever it doubles.
template <typename T>
class PlainVector {
 public:
  PlainVector() = default;
  PlainVector(const PlainVector& other) { *this = other; }
  PlainVector(PlainVector&& other) noexcept { *this = std::move(other); }
  PlainVector& operator=(const PlainVector& other) {
    if (this == &other) return *this;
    if (capacity_ < other.size_) reserve(other.size_);
    std::uninitialized_copy(other.begin(), other.end(), items_);
    size_ = other.size_;
    return *this;
  }
  PlainVector& operator=(PlainVector&& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    return *this;
  }
  ~PlainVector() { std::free(items_); }

  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T& operator[](std::size_t index) { return items_[index]; }
  [[nodiscard]] const T& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] const T& front() const { return items_[0]; }
  [[nodiscard]] T& back() { return items_[size_ - 1]; }
  [[nodiscard]] const T& back() const { return items_[size_ - 1]; }
  [[nodiscard]] T* begin() { return items_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] T* end() { return items_ + size_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }

  void push_back(T item) {
    if (size_ == capacity_) reserve(std::max(2 * capacity_, least_capacity));
    std::construct_at(items_ + size_++, item);
  }
  void pop_back() { --size_; }
  /// Removes the elements from `first` on.
  void truncate(const T* first) { size_ = static_cast<std::size_t>(first - items_); }
  void clear() { size_ = 0; }

 private:
  static constexpr std::size_t least_capacity = 4;

  [[gnu::cold, gnu::noinline]] void reserve(std::size_t capacity) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= alignof(std::max_align_t));
    void* const items = std::realloc(items_, capacity * sizeof(T));
    if (items == nullptr) throw std::bad_alloc();
    items_ = static_cast<T*>(items);
    capacity_ = capacity;
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace tickwise
