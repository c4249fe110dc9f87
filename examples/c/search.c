/* The first five seeds from 0 with a village by the origin and a ruined portal beside that. */
#include <inttypes.h>

#include "check.h"

static const char QUERY[] =
    "mc = '1.21.4'\n"
    "[find.home]\n"
    "structure = 'village'\n"
    "within = 100\n"
    "[find.portal]\n"
    "structure = 'ruined_portal'\n"
    "within = 100\n"
    "of = 'home'\n";

static int32_t print_match(void* user, const WildseedMatch* match) {
  int* wanted = user;
  printf("%" PRId64 ":", match->seed);
  for (size_t i = 0; i < match->found_count; ++i)
    printf(" %s at %d, %d;", match->found[i].what, match->found[i].x, match->found[i].z);
  putchar('\n');
  return --*wanted > 0 ? WILDSEED_YES : WILDSEED_NO;
}

int main(void) {
  int wanted = 5;
  WildseedSearchDef def = wildseed_default_search_def();
  def.query = QUERY;
  def.seed_count = 1000000;
  def.user = &wanted;
  def.on_match = print_match;
  check(wildseed_search(&def, NULL));
  return 0;
}
