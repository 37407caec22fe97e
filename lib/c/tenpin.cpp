// The boundary: C's arguments come in, and no exception goes out.
#include <c/calls.hpp>
#include <cstdlib>
#include <cstring>

namespace tenpin::c {
namespace {

void require(bool holds, const char* complaint) {
  if (!holds) throw Refused(complaint);
}

int hand_over(const Reply& reply, char** result) {
  if (result != nullptr && (*result = strdup(reply.json.c_str())) == nullptr)
    throw std::bad_alloc();
  return reply.status;
}

int refuse(const char* message, char** result) noexcept {
  try {
    return hand_over({TENPIN_REFUSED, json_line({{"refusal", message}})}, result);
  } catch (const std::bad_alloc&) {
    return TENPIN_REFUSED;
  }
}

template <class Call>
int guard(char** result, const Call& call) noexcept {
  if (result != nullptr) *result = nullptr;
  try {
    return hand_over(call(), result);
  } catch (const std::bad_alloc&) {
    return refuse("out of memory", result);
  } catch (const std::exception& error) {
    return refuse(error.what(), result);
  } catch (...) {
    return refuse("the scorer threw an exception", result);
  }
}

}  // namespace
}  // namespace tenpin::c

namespace c = tenpin::c;

const char* tenpin_version() { return TENPIN_VERSION; }

int tenpin_score(const char* game, const char* options, char** result) {
  return c::guard(result, [&] {
    c::require(game != nullptr, "the game is NULL");
    return c::score(game, c::Options(options), result != nullptr);
  });
}

int tenpin_validate(const void* bytes, size_t size, const char* name, const char* options,
                    char** result) {
  return c::guard(result, [&] {
    c::require(bytes != nullptr || size == 0, "the bytes are NULL");
    return c::validate({static_cast<const char*>(bytes), size}, name == nullptr ? "" : name,
                       c::Options(options));
  });
}

int tenpin_play(const char* options, char** result) {
  return c::guard(result, [&] { return c::play(c::Options(options)); });
}

int tenpin_cases(const char* options, char** result) {
  return c::guard(result, [&] { return c::cases(c::Options(options)); });
}

int tenpin_judge(tenpin_scorer scorer, void* context, const char* options, char** result) {
  return c::guard(result, [&] {
    c::require(scorer != nullptr, "the scorer is NULL");
    return c::judge(scorer, context, c::Options(options));
  });
}

void tenpin_free(char* result) { std::free(result); }
