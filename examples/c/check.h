#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <wildseed/wildseed.h>

/* The library never prints or exits, so the examples do both here. */
static inline void check(WildseedStatus status) {
  if (status == WILDSEED_OK) return;
  fprintf(stderr, "error: %s\n", wildseed_last_error());
  exit(status == WILDSEED_ERROR_INPUT ? 2 : 1);
}

#endif
