// What plant.py writes into a source file, so that one build holds all of its faults. $MUTANT turns
// one on. With $REACHED, each that would have changed a value is noted in that file.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <functional>
#include <type_traits>
#include <utility>

namespace mutants {

static const int planted = std::getenv("MUTANT") != nullptr ? std::atoi(std::getenv("MUTANT")) : 0;

// Only a fault in code that can run has this symbol: one in a constant expression has none.
template <int Id>
static volatile bool reached = false;

[[gnu::noinline]] static void note(int id) {
  const char* path = std::getenv("REACHED");
  if (std::FILE* file = path != nullptr ? std::fopen(path, "a") : nullptr) {
    std::fprintf(file, "%s %d\n", PLANTED_FILE, id);
    std::fclose(file);
  }
}

template <int Id>
static constexpr bool on(bool matters = true) {
  if (std::is_constant_evaluated() || !matters) return false;
  if (!reached<Id>) note(Id);
  reached<Id> = true;
  return planted == Id;
}

/// A condition that is always `Forced`.
template <int Id, bool Forced>
static constexpr bool force(bool value) {
  return on<Id>(value != Forced) ? Forced : value;
}

namespace {

/// `!a` is written `Not{}->*a`.
template <int Id>
struct Not {
  constexpr bool operator->*(auto&& value) const { return static_cast<bool>(value) == on<Id>(); }
};

/// `a < b` is written `a < Swap{} < b`, which needs no knowledge of where the operands end.
template <int Id>
struct Swap {};

template <int Id, class Was, class Now, class A, class B>
constexpr auto apply(A&& a, B&& b) {
  using Result = std::invoke_result_t<Was, A, B>;
  if constexpr (std::is_same_v<Result, bool>) {
    return Was()(a, b) != on<Id>(Was()(a, b) != Now()(a, b));
  } else {
    if constexpr (std::is_invocable_r_v<Result, Now, A, B>) {
      if (on<Id>(b != std::remove_cvref_t<B>())) return static_cast<Result>(Now()(a, b));
    }
    return Was()(std::forward<A>(a), std::forward<B>(b));
  }
}

template <int Id, class T>
struct Operand {
  T&& value;
};

#define MUTANTS_SWAP(op, was, now)                                                          \
  template <class A, int Id>                                                                \
  constexpr Operand<Id, A> operator op(A&& a, Swap<Id>) {                                   \
    return {std::forward<A>(a)};                                                            \
  }                                                                                         \
  template <int Id, class A, class B>                                                       \
  constexpr auto operator op(Operand<Id, A>&& a, B&& b) {                                   \
    return apply<Id, std::was<>, std::now<>>(std::forward<A>(a.value), std::forward<B>(b)); \
  }
MUTANTS_SWAP(==, equal_to, not_equal_to)
MUTANTS_SWAP(!=, not_equal_to, equal_to)
MUTANTS_SWAP(<, less, less_equal)
MUTANTS_SWAP(<=, less_equal, less)
MUTANTS_SWAP(>, greater, greater_equal)
MUTANTS_SWAP(>=, greater_equal, greater)
MUTANTS_SWAP(+, plus, minus)
MUTANTS_SWAP(-, minus, plus)
MUTANTS_SWAP(*, multiplies, divides)

// These become a plain assignment.
#define MUTANTS_ASSIGN(op)                                \
  template <int Id, class B>                              \
  constexpr Operand<Id, B> operator op(Swap<Id>, B&& b) { \
    return {std::forward<B>(b)};                          \
  }                                                       \
  template <class A, int Id, class B>                     \
  constexpr A& operator op(A& a, Operand<Id, B>&& b) {    \
    if constexpr (std::is_assignable_v<A&, B>) {          \
      if (on<Id>()) return a = b.value;                   \
    }                                                     \
    return a op b.value;                                  \
  }
MUTANTS_ASSIGN(+=)
MUTANTS_ASSIGN(|=)
MUTANTS_ASSIGN(&=)

}  // namespace
}  // namespace mutants
