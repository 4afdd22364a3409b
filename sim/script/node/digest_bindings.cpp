#include "sim/script/node/digest_bindings.hpp"

#include <nettle/cbc.h>
#include <nettle/ctr.h>
#include <nettle/gcm.h>
#include <nettle/hmac.h>
#include <nettle/memxor.h>
#include <nettle/nettle-meta.h>

#include <array>
#include <bit>
#include <cstring>
#include <map>
#include <memory>
#include <string_view>
#include <tuple>

#include "sim/core/input_error.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {
namespace {

const std::uint8_t* octets(std::string_view bytes) { return reinterpret_cast<const std::uint8_t*>(bytes.data()); }
std::uint8_t* octets(std::string& bytes) { return reinterpret_cast<std::uint8_t*>(bytes.data()); }

const nettle_hash& hash_named(const std::string& name) {
  if (name == "sha512_224") return nettle_sha512_224;
  if (name == "sha512_256") return nettle_sha512_256;
  if (const nettle_hash* hash = nettle_lookup_hash(name.c_str())) return *hash;
  throw Unsupported("the hash " + name + " is not in this build's Nettle");
}

/// Aligned room for the state of a hash.
std::vector<std::uint64_t> state_for(const nettle_hash& hash) {
  return std::vector<std::uint64_t>(hash.context_size / sizeof(std::uint64_t) + 1);
}

/// Lets a limit end a long computation, which tells it of each step of about a microsecond.
class Pace {
 public:
  explicit Pace(Engine& engine) : engine_(engine) {}

  void step(std::size_t count = 1) {
    constexpr std::size_t steps_between_checks = 4096;
    steps_ += count;
    if (steps_ < steps_between_checks) return;
    steps_ = 0;
    engine_.heed_limits();
  }

 private:
  Engine& engine_;
  std::size_t steps_ = 0;
};

class Hmac {
 public:
  Hmac(const nettle_hash& hash, const std::string& key) : hash_(hash) {
    hmac_set_key(outer_.data(), inner_.data(), state_.data(), &hash_, key.size(), octets(key));
  }

  void update(std::string_view data) { hmac_update(state_.data(), &hash_, data.size(), octets(data)); }

  /// It is then ready for another message.
  void digest(std::string& result) {
    hmac_digest(outer_.data(), inner_.data(), state_.data(), &hash_, result.size(), octets(result));
  }

 private:
  const nettle_hash& hash_;
  std::vector<std::uint64_t> outer_ = state_for(hash_);
  std::vector<std::uint64_t> inner_ = state_for(hash_);
  std::vector<std::uint64_t> state_ = state_for(hash_);
};

std::string digest_of(const nettle_hash& hash, std::string_view data, const std::optional<Bytes>& key, Pace pace) {
  constexpr std::size_t bytes_per_step = 256;
  constexpr std::size_t steps_per_piece = 1024;
  std::optional<Hmac> hmac;
  if (key) hmac.emplace(hash, key->data);
  std::vector<std::uint64_t> state = state_for(hash);
  hash.init(state.data());
  while (!data.empty()) {
    const std::string_view piece = data.substr(0, steps_per_piece * bytes_per_step);
    hmac ? hmac->update(piece) : hash.update(state.data(), piece.size(), octets(piece));
    data.remove_prefix(piece.size());
    pace.step(steps_per_piece);
  }
  std::string result(hash.digest_size, '\0');
  hmac ? hmac->digest(result) : hash.digest(state.data(), result.size(), octets(result));
  return result;
}

/// PBKDF2, of RFC 8018, section 5.2. Nettle's cannot be left before it ends.
std::string stretch(const nettle_hash& hash, const std::string& password, const std::string& salt,
                    std::size_t iterations, std::size_t size, Pace& pace) {
  Hmac hmac{hash, password};
  std::string key;
  std::string link(hash.digest_size, '\0');
  for (std::uint32_t block = 1; key.size() < size; ++block) {
    std::string sum(link.size(), '\0');
    hmac.update(salt);
    for (const unsigned shift : {24U, 16U, 8U, 0U}) hmac.update(std::string(1, static_cast<char>(block >> shift)));
    for (std::size_t iteration = 0; iteration < iterations; ++iteration) {
      if (iteration > 0) hmac.update(link);
      hmac.digest(link);
      memxor(sum.data(), link.data(), sum.size());
      pace.step();
    }
    key += sum;
  }
  key.resize(size);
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
std::vector<SalsaBlock> mix_blocks(const std::vector<SalsaBlock>& blocks, Pace& pace) {
  pace.step(blocks.size());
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
                   std::size_t size, Pace& pace) {
  const std::size_t steps = costs.at(0);
  std::vector<SalsaBlock> blocks(2 * costs.at(1));
  const std::size_t lane_size = blocks.size() * sizeof(SalsaBlock);
  std::string lanes = stretch(nettle_sha256, password, salt, 1, lane_size * costs.at(2), pace);
  for (std::size_t lane = 0; lane < lanes.size(); lane += lane_size) {
    std::memcpy(blocks.data(), &lanes[lane], lane_size);
    std::vector<std::vector<SalsaBlock>> earlier;
    while (earlier.size() < steps) earlier.push_back(std::exchange(blocks, mix_blocks(blocks, pace)));
    for (std::size_t step = 0; step < steps; ++step) {
      memxor(blocks.data(), earlier[blocks.back().front() % steps].data(), lane_size);
      blocks = mix_blocks(blocks, pace);
    }
    std::memcpy(&lanes[lane], blocks.data(), lane_size);
  }
  return stretch(nettle_sha256, password, lanes, 1, size, pace);
}

/// Keys that were slow to derive, kept from run to run, since a search asks for the same ones in each.
class DerivedKeys {
 public:
  /// The algorithm, password, salt, costs and size.
  using Recipe = std::tuple<std::string, std::string, std::string, std::vector<std::size_t>, std::size_t>;

  const std::string& key_for(const Recipe& recipe, Pace pace) {
    constexpr std::size_t most_kept = 256;
    if (const auto found = keys_.find(recipe); found != keys_.end()) return found->second;
    if (keys_.size() == most_kept) keys_.clear();
    const auto& [algorithm, password, salt, costs, size] = recipe;
    if (algorithm == "scrypt") return keys_[recipe] = scrypt(password, salt, costs, size, pace);
    const nettle_hash& hash = hash_named(algorithm);
    return keys_[recipe] = stretch(hash, password, salt, costs.at(0), size, pace);
  }

 private:
  std::map<Recipe, std::string> keys_;
};

/// One whole message through AES. GCM only encrypts, and appends its tag.
std::string run_aes(const std::string& mode, const std::string& key, std::string iv, std::string data,
                    const std::string& associated) {
  const nettle_cipher& aes = key.size() == AES128_KEY_SIZE   ? nettle_aes128
                             : key.size() == AES192_KEY_SIZE ? nettle_aes192
                                                             : nettle_aes256;
  const bool fits = mode == "gcm" || (iv.size() == aes.block_size && (mode == "ctr" || data.size() % iv.size() == 0));
  if (!fits || key.size() != aes.key_size) throw Unsupported("AES with a key, vector or message of that size");
  aes256_ctx schedule{};  // The largest of the three.
  (mode == "inverse cbc" ? aes.set_decrypt_key : aes.set_encrypt_key)(&schedule, octets(key));
  if (mode != "gcm") {
    const auto run = mode == "ctr" ? ctr_crypt : mode == "cbc" ? cbc_encrypt : cbc_decrypt;
    run(&schedule, mode == "inverse cbc" ? aes.decrypt : aes.encrypt, iv.size(), octets(iv), data.size(), octets(data),
        octets(data));
    return data;
  }
  gcm_key hash_key{};
  gcm_ctx state{};
  std::string tag(GCM_DIGEST_SIZE, '\0');
  gcm_set_key(&hash_key, &schedule, aes.encrypt);
  gcm_set_iv(&state, &hash_key, iv.size(), octets(iv));
  gcm_update(&state, &hash_key, associated.size(), octets(associated));
  gcm_encrypt(&state, &hash_key, &schedule, aes.encrypt, data.size(), octets(data), octets(data));
  gcm_digest(&state, &hash_key, &schedule, aes.encrypt, tag.size(), octets(tag));
  return data + tag;
}

void define_digests(Binding& binding, Engine& engine) {
  binding.rest_reach(Reach::heap);
  binding.function("digest", [&](const std::string& algorithm, const Bytes& data, const std::optional<Bytes>& key) {
    return Bytes{digest_of(hash_named(algorithm), data.data, key, Pace{engine})};
  });
  binding.function("aes", [](const std::string& mode, const Bytes& key, const Bytes& iv, const Bytes& data,
                             const Bytes& associated) {
    return Bytes{run_aes(mode, key.data, iv.data, data.data, associated.data)};
  });
  binding.function("derive", [&engine, keys = std::make_shared<DerivedKeys>()](
                                 const std::string& algorithm, const Bytes& password, const Bytes& salt,
                                 const std::vector<std::size_t>& costs, std::size_t size) {
    return Bytes{keys->key_for({algorithm, password.data, salt.data, costs, size}, Pace{engine})};
  });
}

}  // namespace

void define_digest_bindings(Engine& engine) {
  engine.define_binding("digests", [&](Binding& binding) { define_digests(binding, engine); });
}

}  // namespace tickwise
