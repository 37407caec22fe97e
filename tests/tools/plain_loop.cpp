// The benchmark's baseline: a plain loop over stdio that scores cards and checks nothing.
#include <cstdio>

int main() {
  char line[64];
  while (std::fgets(line, sizeof line, stdin) != nullptr) {
    int balls[64] = {};
    int count = 0;
    for (const char* c = line; *c > ' '; ++c) {
      if (*c == ',') continue;
      balls[count] = *c == 'X' ? 10 : *c == '-' ? 0 : *c == '/' ? 10 - balls[count - 1] : *c - '0';
      ++count;
    }
    int total = 0;
    for (int frame = 0, i = 0; frame < 10; ++frame, i += balls[i] == 10 ? 1 : 2) {
      total += balls[i] + balls[i + 1] + (balls[i] + balls[i + 1] >= 10 ? balls[i + 2] : 0);
    }
    std::printf("%d\n", total);
  }
}
