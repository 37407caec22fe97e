/* tenpin's C interface. docs/c.md lists every option and key.
 *
 * `options` is a JSON object, or NULL for none. Its keys are the command's flags, with _ for -,
 * such as {"rules": "duckpin", "partial": true}. An unknown key is refused.
 *
 * `result` may be NULL. Otherwise it receives one JSON object with the command's keys, which the
 * caller gives to tenpin_free(). After TENPIN_REFUSED that object is {"refusal": MESSAGE}, or NULL
 * if there was no memory even for that.
 *
 * Text is UTF-8. No exception leaves a function, none keeps state, and any may be called from
 * several threads at once. */
#ifndef TENPIN_H
#define TENPIN_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a function returns. These are the command's exit statuses, negated. */
enum {
  TENPIN_OK = 0,
  TENPIN_FAULTY = -1, /* The input or the judged scorer is at fault, and the result says how. */
  TENPIN_REFUSED = -2 /* The job could not be done: a bad option, a binary file, a limit. */
};

/* The library's version, such as "2.0.0". It is not to be freed. */
const char* tenpin_version(void);

/* Reads one game in any notation, such as "X,7/,9-,..." or "10 7 3 9 0 ...". Returns its total,
 * which is never negative, in place of TENPIN_OK. The result is the game, with its "errors". */
int tenpin_score(const char* game, const char* options, char** result);

/* Checks the bytes of a file in any format. `name`, which may be NULL, is for the result and to
 * tell YAML by: no file is opened. The result has its "games", "errors" and "players". */
int tenpin_validate(const void* bytes, size_t size, const char* name, const char* options,
                    char** result);

/* Draws a legal game. The same "seed" always gives the same game. Returns as tenpin_score(). */
int tenpin_play(const char* options, char** result);

/* Lists the judge's suite, with the right answers, as the result's "cases". */
int tenpin_cases(const char* options, char** result);

/* A scorer's answer to one game: its total in digits, or to reject the game a text that starts with
 * "invalid" or "exception". Any other text is a wrong answer. It must last until the next call.
 * NULL stops the judge, which then returns TENPIN_REFUSED. */
typedef const char* (*tenpin_scorer)(const char* game, void* context);

/* Judges a scorer, which is called only on this thread. The result has the "verdict", the
 * "failures", and the "report" for people. */
int tenpin_judge(tenpin_scorer scorer, void* context, const char* options, char** result);

/* Frees a result. NULL is allowed. */
void tenpin_free(char* result);

#ifdef __cplusplus
}
#endif

#endif
