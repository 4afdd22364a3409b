#include "sim/script/node/digest_bindings.hpp"

#include <nettle/hmac.h>
#include <nettle/memxor.h>
#include <nettle/nettle-meta.h>
#include <nettle/pbkdf2.h>

#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <tuple>

#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

const std::uint8_t* octets(const std::string& bytes) { return reinterpret_cast<const std::uint8_t*>(bytes.data()); }
std::uint8_t* octets(std::string& bytes) { return reinterpret_cast<std::uint8_t*>(bytes.data()); }

/// Aligned room for the state of a hash.
std::vector<std::uint64_t> state_for(const nettle_hash& hash) {
  return std::vector<std::uint64_t>(hash.context_size / sizeof(std::uint64_t) + 1);
}

class Hmac {
 public:
  Hmac(const nettle_hash& hash, const std::string& key) : hash_(hash) {
    hmac_set_key(outer_.data(), inner_.data(), state_.data(), &hash_, key.size(), octets(key));
  }

  static void update(void* self, std::size_t size, const std::uint8_t* data) {
    Hmac& hmac = *static_cast<Hmac*>(self);
    hmac_update(hmac.state_.data(), &hmac.hash_, size, data);
  }

  static void digest(void* self, std::size_t size, std::uint8_t* result) {
    Hmac& hmac = *static_cast<Hmac*>(self);
    hmac_digest(hmac.outer_.data(), hmac.inner_.data(), hmac.state_.data(), &hmac.hash_, size, result);
  }

 private:
  const nettle_hash& hash_;
  std::vector<std::uint64_t> outer_ = state_for(hash_);
  std::vector<std::uint64_t> inner_ = state_for(hash_);
  std::vector<std::uint64_t> state_ = state_for(hash_);
};

std::string digest_of(const nettle_hash& hash, const std::string& data, const std::optional<Bytes>& key) {
  std::string result(hash.digest_size, '\0');
  if (key) {
    Hmac hmac{hash, key->data};
    Hmac::update(&hmac, data.size(), octets(data));
    Hmac::digest(&hmac, result.size(), octets(result));
  } else {
    std::vector<std::uint64_t> state = state_for(hash);
    hash.init(state.data());
    hash.update(state.data(), data.size(), octets(data));
    hash.digest(state.data(), result.size(), octets(result));
  }
  return result;
}

std::string stretch(const nettle_hash& hash, const std::string& password, const std::string& salt, unsigned iterations,
                    std::size_t size) {
  std::string key(size, '\0');
  Hmac hmac{hash, password};
  pbkdf2(&hmac, Hmac::update, Hmac::digest, hash.digest_size, iterations, salt.size(), octets(salt), size, octets(key));
  return key;
}

using SalsaBlock = std::array<std::uint32_t, 16>;

/// Salsa20/8, of RFC 7914, section 3. Nettle has neither scrypt nor this.
SalsaBlock salsa(const SalsaBlock& input) {
  SalsaBlock words = input;
  const auto quarter_round = [&words](std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
    words[b] ^= std::rotl(words[a] + words[d], 7);
    words[c] ^= std::rotl(words[b] + words[a], 9);
    words[d] ^= std::rotl(words[c] + words[b], 13);
    words[a] ^= std::rotl(words[d] + words[c], 18);
  };
  for (int round = 0; round < 8; round += 2) {
    quarter_round(0, 4, 8, 12);
    quarter_round(5, 9, 13, 1);
    quarter_round(10, 14, 2, 6);
    quarter_round(15, 3, 7, 11);
    quarter_round(0, 1, 2, 3);
    quarter_round(5, 6, 7, 4);
    quarter_round(10, 11, 8, 9);
    quarter_round(15, 12, 13, 14);
  }
  for (std::size_t index = 0; index < words.size(); ++index) words[index] += input[index];
  return words;
}

/// scryptBlockMix of RFC 7914, section 4.
std::vector<SalsaBlock> mix_blocks(const std::vector<SalsaBlock>& blocks) {
  std::vector<SalsaBlock> mixed(blocks.size());
  SalsaBlock last = blocks.back();
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    memxor(last.data(), blocks[index].data(), sizeof last);
    last = salsa(last);
    mixed[index / 2 + (index % 2) * (blocks.size() / 2)] = last;
  }
  return mixed;
}

/// RFC 7914, sections 5 and 6, for a little-endian machine.
std::string scrypt(const std::string& password, const std::string& salt, const std::vector<std::size_t>& costs,
                   std::size_t size) {
  const std::size_t steps = costs.at(0);
  std::vector<SalsaBlock> blocks(2 * costs.at(1));
  const std::size_t lane_size = blocks.size() * sizeof(SalsaBlock);
  std::string lanes = stretch(nettle_sha256, password, salt, 1, lane_size * costs.at(2));
  for (std::size_t lane = 0; lane < lanes.size(); lane += lane_size) {
    std::memcpy(blocks.data(), &lanes[lane], lane_size);
    std::vector<std::vector<SalsaBlock>> earlier;
    while (earlier.size() < steps) earlier.push_back(std::exchange(blocks, mix_blocks(blocks)));
    for (std::size_t step = 0; step < steps; ++step) {
      memxor(blocks.data(), earlier[blocks.back().front() % steps].data(), lane_size);
      blocks = mix_blocks(blocks);
    }
    std::memcpy(&lanes[lane], blocks.data(), lane_size);
  }
  return stretch(nettle_sha256, password, lanes, 1, size);
}

/// Keys that were slow to derive, kept from run to run, since a search asks for the same ones in each.
class DerivedKeys {
 public:
  /// The algorithm, password, salt, costs and size.
  using Recipe = std::tuple<std::string, std::string, std::string, std::vector<std::size_t>, std::size_t>;

  const std::string& key_for(const Recipe& recipe) {
    constexpr std::size_t most_kept = 256;
    if (const auto found = keys_.find(recipe); found != keys_.end()) return found->second;
    if (keys_.size() == most_kept) keys_.clear();
    const auto& [algorithm, password, salt, costs, size] = recipe;
    if (algorithm == "scrypt") return keys_[recipe] = scrypt(password, salt, costs, size);
    const nettle_hash& hash = *nettle_lookup_hash(algorithm.c_str());
    return keys_[recipe] = stretch(hash, password, salt, static_cast<unsigned>(costs.at(0)), size);
  }

 private:
  std::map<Recipe, std::string> keys_;
};

void define_digests(Binding& binding) {
  binding.rest_are_fingerprinted();
  binding.function("digest", [](const std::string& algorithm, const Bytes& data, const std::optional<Bytes>& key) {
    return Bytes{digest_of(*nettle_lookup_hash(algorithm.c_str()), data.data, key)};
  });
  binding.function("derive", [keys = std::make_shared<DerivedKeys>()](
                                 const std::string& algorithm, const Bytes& password, const Bytes& salt,
                                 const std::vector<std::size_t>& costs, std::size_t size) {
    return Bytes{keys->key_for({algorithm, password.data, salt.data, costs, size})};
  });
}

}  // namespace

void define_digest_bindings(Engine& engine) { engine.define_binding("digests", define_digests); }

}  // namespace tickwise
