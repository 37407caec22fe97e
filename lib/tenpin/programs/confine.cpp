#include <tenpin/programs/confine.hpp>

#if __has_include(<linux/landlock.h>)
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdint>
#include <system_error>

namespace tenpin {
namespace {

// Older headers lack these two, which came with versions 2 and 3 of Landlock.
constexpr std::uint64_t move_between_folders = 1U << 13;
constexpr std::uint64_t cut_short = 1U << 14;

bool allow(int ruleset, const char* path, std::uint64_t rights) {
  const landlock_path_beneath_attr rule{rights, open(path, O_PATH | O_CLOEXEC)};
  const bool added =
      syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
  close(rule.parent_fd);
  return added;
}

}  // namespace

void confine_thread(const std::filesystem::path& folder) {
  const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (version < 1) return;
  const std::uint64_t on_files = LANDLOCK_ACCESS_FS_WRITE_FILE | (version >= 3 ? cut_short : 0);
  landlock_ruleset_attr handled{};
  handled.handled_access_fs =
      on_files | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
      LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
      LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_BLOCK |
      LANDLOCK_ACCESS_FS_MAKE_SYM | (version >= 2 ? move_between_folders : 0);
  const auto ruleset =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  const bool confined = allow(ruleset, folder.c_str(), handled.handled_access_fs) &&
                        allow(ruleset, "/dev/null", on_files) &&
                        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
                        syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
  const int error = errno;
  close(ruleset);
  if (!confined) throw std::system_error(error, std::generic_category(), "cannot confine the code");
}

}  // namespace tenpin
#else
void tenpin::confine_thread(const std::filesystem::path& /*folder*/) {}
#endif
