// Brings Emscripten's libc++ 19 level with libstdc++. Every C++ file is compiled after this one.
#pragma once

#include <version>

// These iterators are pointers everywhere else, and clang-tidy has us spell them so.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
// With this, clang 21 finds a pair's assignment from {} ambiguous.
#undef _LIBCPP_ABI_TRIVIALLY_COPYABLE_PAIR

#include <fast_float/fast_float.h>

#include <charconv>

// libc++ 20 adds this. libstdc++ has it from the same library.
namespace std {
inline from_chars_result from_chars(const char* first, const char* last, double& value) {
  const auto [end, error] = fast_float::from_chars(first, last, value);
  return {end, error};
}
}  // namespace std
