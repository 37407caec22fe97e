// What the files of vector code share. Highway's own dispatch is in libhwy, which spends
// milliseconds calibrating a timer as it loads: longer than scoring a game should take. So only its
// headers are used, and the choice is made here.
#pragma once

#include <type_traits>
#include <vector>

namespace tenpin {

/// The versions of a function that this machine can run, best first. One that was not compiled is
/// null.
template <class Function>
std::vector<Function> runnable([[maybe_unused]] std::type_identity_t<Function> avx512,
                               [[maybe_unused]] std::type_identity_t<Function> avx2,
                               [[maybe_unused]] std::type_identity_t<Function> ssse3,
                               Function baseline) {
  std::vector<Function> versions;
#if defined(__x86_64__) || defined(__i386__)
  // Highway compiles its AVX2 version with each of these, and the compiler may use any.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("popcnt")) {
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
      versions.push_back(avx512);
    versions.push_back(avx2);
  }
  if (__builtin_cpu_supports("ssse3")) versions.push_back(ssse3);
#endif
  versions.push_back(baseline);
  std::erase(versions, nullptr);
  return versions;
}

}  // namespace tenpin

#define TENPIN_VERSIONS_OF(name)                                                 \
  runnable(HWY_CHOOSE_AVX3(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_SSSE3(name), \
           &HWY_STATIC_DISPATCH(name))
