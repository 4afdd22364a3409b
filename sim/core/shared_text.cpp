#include "sim/core/shared_text.hpp"

#include <cstdlib>
#include <new>

namespace tickwise {

/// It grows by `realloc`, which for a large block moves pages and not bytes, and so never needs room for two copies.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
class SharedText::Bytes {
 public:
  Bytes() = default;
  Bytes(const Bytes&) = delete;
  Bytes& operator=(const Bytes&) = delete;
  ~Bytes() { std::free(data_); }

  [[nodiscard]] std::string_view text() const { return {data_, size_}; }

  /// Replaces all from `offset` on.
  void write(std::size_t offset, std::string_view text) {
    const std::size_t size = offset + text.size();
    if (size > capacity_) reserve(size + size / 4 + least_spare);
    text.copy(data_ + offset, text.size());
    size_ = size;
  }

 private:
  static constexpr std::size_t least_spare = 64;

  void reserve(std::size_t capacity) {
    void* const grown = std::realloc(data_, capacity);
    if (grown == nullptr) throw std::bad_alloc{};
    data_ = static_cast<char*>(grown);
    capacity_ = capacity;
  }

  char* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};
// NOLINTEND(cppcoreguidelines-no-malloc)

SharedText& SharedText::operator+=(std::string_view text) {
  if (text.empty()) return *this;
  if (bytes_.use_count() == 1) {
    bytes_->write(size(), text);
  } else if (!bytes_ || !bytes_->text().substr(size()).starts_with(text)) {
    auto own = std::make_shared<Bytes>();
    own->write(0, view_);
    own->write(size(), text);
    bytes_ = std::move(own);
  }
  view_ = bytes_->text().substr(0, size() + text.size());
  return *this;
}

}  // namespace tickwise
