#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cstdlib>
#include <future>
#include <mutex>
#include <optional>
#include <system_error>
#include <tenpin/programs/confine.hpp>
#include <tenpin/programs/process.hpp>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS has it in no header.

namespace tenpin {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kept_bytes = 2000;  // Of each stream, and of each end of a line.
constexpr Seconds time_to_exit{1};

// Held while a pipe is made or a process started, so that no child inherits another's pipe.
std::mutex starting;

struct Pipe {
  std::array<int, 2> ends{-1, -1};

  Pipe() {
    const std::lock_guard lock(starting);
    if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    shut(0);
    shut(1);
  }

  void shut(std::size_t end) {
    if (ends[end] >= 0) close(std::exchange(ends[end], -1));
  }
};

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> all(words.size() + 1);
  std::ranges::transform(words, all.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  return all;
}

std::vector<std::string> environment_with(std::vector<std::string> variables) {
  for (char** at = environ; *at != nullptr; ++at) {
    const std::string_view name(*at, std::string_view(*at).find('=') + 1);
    const auto named = [&](const std::string& variable) { return variable.starts_with(name); };
    if (std::ranges::none_of(variables, named)) variables.emplace_back(*at);
  }
  return variables;
}

// A process in a group of its own, joined to us by three pipes that never block.
class Child {
 public:
  explicit Child(const Launch& launch) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, in.ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, err.ends[1], STDERR_FILENO);
    if (!launch.place.folder.empty()) {
      posix_spawn_file_actions_addchdir_np(&actions, launch.place.folder.c_str());
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t ours;  // What we ignore for our own sake must work in the child; what nohup does, not.
    sigemptyset(&ours);
    sigaddset(&ours, SIGPIPE);
    sigaddset(&ours, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &ours);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const bool confined = !launch.place.sandbox.empty();
    const auto start = [&] {
      if (confined) confine_thread(launch.place.sandbox);
      const std::lock_guard lock(starting);
      return posix_spawnp(&id_, launch.command[0].c_str(), &actions, &attributes,
                          pointers_to(launch.command).data(),
                          pointers_to(environment_with(launch.place.variables)).data());
    };
    // A thread cannot be set free again, so one is spent on it.
    const int error = confined ? std::async(std::launch::async, start).get() : start();
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) {
      throw std::system_error(error, std::generic_category(), "cannot start " + launch.command[0]);
    }
    in.shut(0);
    out.shut(1);
    err.shut(1);
    for (const int end : {in.ends[1], out.ends[0], err.ends[0]}) fcntl(end, F_SETFL, O_NONBLOCK);
  }

  ~Child() {
    kill(-id_, SIGKILL);
    kill(id_, SIGKILL);
    while (waitpid(-id_, nullptr, 0) > 0 || errno == EINTR) {
    }
  }

  // It is left unreaped, so that its group's number cannot pass to a stranger before the kill.
  [[nodiscard]] std::optional<siginfo_t> ended() const {
    siginfo_t how{};
    waitid(P_PID, static_cast<id_t>(id_), &how, WEXITED | WNOHANG | WNOWAIT);
    return how.si_pid == 0 ? std::nullopt : std::optional(how);
  }

  [[nodiscard]] Seconds processor_time() const {
    timespec used{};
#ifdef __linux__
    if (clockid_t clock{}; clock_getcpuclockid(id_, &clock) == 0) clock_gettime(clock, &used);
#endif
    return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
  }

  void wait_for_pipes() const {
    std::array<pollfd, 3> waits{
        {{in.ends[1], POLLOUT, 0}, {out.ends[0], POLLIN, 0}, {err.ends[0], POLLIN, 0}}};
    // An exit wakes nobody, but it usually comes just after the output closes.
    poll(waits.data(), waits.size(), out.ends[0] < 0 ? 1 : 20);
  }

  void send(std::string_view& input) {
    const ssize_t sent = input.empty() ? 0 : write(in.ends[1], input.data(), input.size());
    if (sent > 0) input.remove_prefix(static_cast<std::size_t>(sent));
    if (sent < 0 && errno != EAGAIN && errno != EINTR) input = {};
    if (input.empty()) in.shut(1);
  }

  std::string_view receive(Pipe& from) {
    const ssize_t size = from.ends[0] < 0 ? 0 : read(from.ends[0], buffer_.data(), buffer_.size());
    if (size == 0) from.shut(0);
    return {buffer_.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
  }

  Pipe in, out, err;

 private:
  pid_t id_ = 0;
  std::array<char, 1 << 16> buffer_{};
};

// Cuts output into lines, of which only the ends are kept if they are long.
struct LineCutter {
  const std::function<bool(std::string_view)>& take;
  Clock::time_point deadline;
  std::string line{};
  bool satisfied = false;
  std::optional<Clock::time_point> last_line{};

  void feed(std::string_view bytes) {
    // One read can hold thousands of lines, and `take` can be slow.
    while (!bytes.empty() && interrupting_signal == 0 && last_line < deadline) {
      const std::size_t end = bytes.find('\n');
      line += bytes.substr(0, end);
      if (line.size() > 2 * kept_bytes) line.replace(kept_bytes, line.size() - 2 * kept_bytes, " ");
      if (end == std::string_view::npos) return;
      if (line.ends_with('\r')) line.pop_back();
      satisfied = take(line);
      last_line = Clock::now();
      line.clear();
      bytes.remove_prefix(end + 1);
    }
  }
};

}  // namespace

Run run_program(const Launch& launch, const std::function<bool(std::string_view)>& take) {
  const auto start = Clock::now();
  Child child(launch);
  Run run;
  const auto time_limit = std::chrono::duration_cast<Clock::duration>(launch.time_limit);
  LineCutter lines{take, start + time_limit};
  std::string_view input = launch.input;
  std::size_t printed = 0;
  auto last_wanted = start;
  Seconds used_at_last_line{};
  while (true) {
    if (interrupting_signal != 0) throw Interrupted();
    // Asked first, so that all it wrote before it ended is read below. Its own children may keep
    // the pipes open, so the end of the output cannot be waited for.
    const auto ended = child.ended();
    if (!ended) child.wait_for_pipes();
    child.send(input);
    run.error_output += child.receive(child.err);
    run.error_output.erase(0, std::max(run.error_output.size(), kept_bytes) - kept_bytes);
    const std::string_view bytes = child.receive(child.out);
    run.output += bytes.substr(0, kept_bytes - run.output.size());
    printed += bytes.size();
    if (!lines.satisfied) last_wanted = Clock::now();
    lines.feed(bytes);

    const auto now = Clock::now();
    run.took = now - start;
    if (ended && bytes.empty()) {
      run.end = ended->si_code == CLD_EXITED ? Run::End::exited : Run::End::signalled;
      run.status = ended->si_status;
      if (run.end == Run::End::exited && !lines.line.empty()) lines.feed("\n");
      return run;
    }
    const bool flooded = printed > launch.output_limit;
    const bool lingers = lines.satisfied && now > last_wanted + time_to_exit;
    if (!bytes.empty() || !lines.last_line) used_at_last_line = child.processor_time();
    const bool spins = child.processor_time() - used_at_last_line > launch.spin_limit;
    if (launch.patient && !bytes.empty()) lines.deadline = now + time_limit;
    if (flooded || lingers || spins || now > lines.deadline) {
      run.end = lines.satisfied ? Run::End::lingered
                : flooded       ? Run::End::output_limit
                                : Run::End::timeout;
      return run;
    }
  }
}

OrphanReaper::OrphanReaper() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

OrphanReaper::~OrphanReaper() {
  // Ending a child can leave us its children, so look again until there are none.
  for (bool found = true; std::exchange(found, false);) {
    std::error_code no_proc;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
      const pid_t id = std::atoi(entry.path().filename().c_str());
      // Only for a child of ours does this say "still running".
      if (id <= 0 || waitpid(id, nullptr, WNOHANG) != 0) continue;
      kill(id, SIGKILL);
      waitpid(id, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace tenpin
