/* JavaScript cannot make a C function pointer, so the judge gets one to an imported function. */
#include <c/tenpin.h>

__attribute__((import_module("host"), import_name("answer"))) const char* answer(const char* game,
                                                                                 void* context);

int judge_host(const char* options, char** result) {
  return tenpin_judge(answer, NULL, options, result);
}
