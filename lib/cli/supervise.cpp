#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <cli/supervise.hpp>
#include <csignal>
#include <cstdlib>
#include <tenpin/programs/process.hpp>

namespace tenpin::cli {
namespace {

std::atomic<pid_t> worker{0};

// A signal that was ignored, as nohup has it, stays so.
void on_interruption(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) std::signal(signal, handler);
  }
}

// A shell can hand us children, as `> >(tee log)` does, and their orphans could not be told from
// the scorer's. The command then goes on in a new process, and this one only stands in for it.
void leave_inherited_children() {
  siginfo_t ignored{};
  if (waitid(P_ALL, 0, &ignored, WEXITED | WNOHANG | WNOWAIT) != 0) return;
  flush();
  worker = fork();
  if (worker < 0) throw Failure("cannot start a process");
  if (worker == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    return;
  }
  on_interruption([](int caught) { kill(worker, caught); });
  int status = 0;
  while (waitpid(worker, &status, 0) < 0 && errno == EINTR) {
  }
  on_interruption(SIG_DFL);
  if (WIFSIGNALED(status)) std::raise(WTERMSIG(status));
  _exit(WIFEXITED(status) ? WEXITSTATUS(status) : static_cast<int>(Exit::failed));
}

}  // namespace

void supervise(const std::function<void(const std::function<void(const std::string&)>&)>& work) {
  std::signal(SIGCHLD, SIG_DFL);  // If it is ignored, a child's exit cannot be seen.
  leave_inherited_children();
  on_interruption([](int caught) { interrupting_signal = caught; });
  try {
    const OrphanReaper reaper;
    Progress progress;
    work([&](const std::string& text) { progress.update(text); });
  } catch (const Interrupted&) {
  }
  on_interruption(SIG_DFL);
  if (interrupting_signal != 0) {
    std::raise(interrupting_signal);
    throw Failure("interrupted");
  }
}

std::string own_name() {
#ifdef __linux__
  return program_invocation_name;
#else
  return getprogname();
#endif
}

}  // namespace tenpin::cli
