/* wildseed: a Minecraft Java world from its seed, and wildlife for any voxel game. C99.
 *
 * Errors    A function that can fail returns a WildseedStatus, and wildseed_last_error() says why in words. Nothing is
 *           printed, no exception leaves the library, and it never ends the process.
 * Handles   are numbers that are never used twice. One that is zero, destroyed or of another kind is an error.
 * Defs      A struct whose name ends in Def begins with its own size, and zero is the default of every other field.
 *           Start from wildseed_default_*_def(). Later versions add fields at the end, so a compiled program goes on
 *           working. Other structs never change their size.
 * Pointers  must not be null unless their comment allows it. Text is UTF-8 and ends in a zero. The library copies what
 *           it keeps.
 * Buffers   come with a capacity, counted in elements. If it is too small, the buffer is left as it was. Where there is
 *           a `count`, it is set even then, and a null buffer of capacity 0 asks for the count alone.
 * Threads   Any thread may call any function. A world may be used by many threads at once. An engine or a wildlife
 *           serves one call at a time: a second, from another thread or from a callback, gets WILDSEED_ERROR_BUSY.
 *           A handle may be destroyed while it is in use; calls that have begun run to their end.
 */
#ifndef WILDSEED_WILDSEED_H
#define WILDSEED_WILDSEED_H

/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* BEGIN DECLARATIONS: no macros from here to the end mark, so that a foreign function interface can read them. */

/* ---- Errors and version ---- */

typedef enum WildseedStatus {
  WILDSEED_OK = 0,
  WILDSEED_ERROR_INPUT = 1,    /* a wrong value, name or file, or one past a limit */
  WILDSEED_ERROR_NULL = 2,     /* a null pointer */
  WILDSEED_ERROR_HANDLE = 3,   /* a handle that is zero, destroyed or of another kind */
  WILDSEED_ERROR_BUFFER = 4,   /* a buffer that is too short */
  WILDSEED_ERROR_CALLBACK = 5, /* one of your callbacks failed */
  WILDSEED_ERROR_BUSY = 6,     /* the handle is serving another call */
  WILDSEED_ERROR_MEMORY = 7,
  WILDSEED_ERROR_SYSTEM = 8 /* anything else, such as a full disk */
} WildseedStatus;

/* What a callback returns. Any other number, or a C++ exception, counts as WILDSEED_FAILED. */
enum {
  WILDSEED_YES = 0,    /* done, or go on */
  WILDSEED_NO = 1,     /* stop, not loaded or refused, as the callback's comment says; not an error */
  WILDSEED_FAILED = -1 /* ends the call in progress with WILDSEED_ERROR_CALLBACK */
};

/* Why this thread's last failed call failed, or "". It lasts until the thread's next failure. */
const char* wildseed_last_error(void);

/* Such as "0.1.0". */
const char* wildseed_version(void);

/* ---- Worlds ---- */

/* One dimension of one world. */
typedef struct WildseedWorld {
  uint64_t id;
} WildseedWorld;

typedef struct WildseedWorldDef {
  size_t size;
  int64_t seed;
  const char* seed_text; /* if not null, the seed as typed into the game, in place of `seed` */
  const char* release;   /* such as "1.21.4"; null for the newest exact one */
  const char* dimension; /* "overworld" (or null), "nether" or "end" */
  const char* salts;     /* a server's salts, such as "village=123,slime=45"; may be null */
  int32_t threads;       /* for each grid or search for structures; 0 for all processors */
  bool large_biomes;
} WildseedWorldDef;

/* Its texts last as long as the world. */
typedef struct WildseedWorldInfo {
  int64_t seed;
  const char* release;
  const char* dimension;
  const char* warning; /* for the user, about a seed that looks mistyped or an inexact release; or "" */
  bool exact;          /* whether this release has been checked against the game */
  uint64_t reserved[4];
} WildseedWorldInfo;

typedef struct WildseedBlockPos {
  int32_t x, y, z;
} WildseedBlockPos;

typedef struct WildseedChunkPos {
  int32_t x, z;
} WildseedChunkPos;

WildseedStatus wildseed_world_create(const WildseedWorldDef* def, WildseedWorld* world);
WildseedStatus wildseed_world_destroy(WildseedWorld world);
WildseedStatus wildseed_world_info(WildseedWorld world, WildseedWorldInfo* info);

/* The Overworld's spawn. `exact`, which may be null, is false if something like a tree could move it. */
WildseedStatus wildseed_world_spawn(WildseedWorld world, WildseedBlockPos* spawn, bool* exact);

WildseedStatus wildseed_is_slime_chunk(WildseedWorld world, int32_t chunk_x, int32_t chunk_z, bool* is_slime);

/* ---- Biomes and heights ---- */

/* The numbers may change between versions of the library: store names. */
typedef uint8_t WildseedBiome;

/* The name in the world's release, without "minecraft:". It lasts as long as the world. */
WildseedStatus wildseed_biome_name(WildseedWorld world, WildseedBiome biome, const char** name);
/* By its current, old or common name. */
WildseedStatus wildseed_biome_from_name(WildseedWorld world, const char* name, WildseedBiome* biome);

/* The biome of a block, as the F3 screen shows it. */
WildseedStatus wildseed_biome_at(WildseedWorld world, int32_t x, int32_t y, int32_t z, WildseedBiome* biome);

/* Up to 2^24 samples, `step` apart, from x, y, z. Results run along x first, then z. */
typedef struct WildseedGrid {
  int32_t x, y, z;
  int32_t width, depth;
  int32_t step;
} WildseedGrid;

enum { WILDSEED_WORLD_SURFACE = 0, WILDSEED_OCEAN_FLOOR = 1 };

/* The grid is in cells of 4 blocks. In the Overworld, y = 79 gives the surface's biomes. */
WildseedStatus wildseed_fill_biomes(WildseedWorld world, const WildseedGrid* cells, WildseedBiome* biomes,
                                    size_t capacity);

/* The first free y of base terrain. The grid is in blocks, and its y is not used. */
WildseedStatus wildseed_fill_heights(WildseedWorld world, const WildseedGrid* columns, int32_t heightmap,
                                     int16_t* heights, size_t capacity);

/* ---- Structures ---- */

/* Both corners count. */
typedef struct WildseedChunkBox {
  WildseedChunkPos low, high;
} WildseedChunkBox;

enum { WILDSEED_ABANDONED = 1, WILDSEED_HAS_BASEMENT = 2, WILDSEED_HAS_SHIP = 4, WILDSEED_HAS_PRIZE = 8 };

typedef struct WildseedStructure {
  WildseedBlockPos start;
  WildseedBlockPos prize; /* with WILDSEED_HAS_PRIZE: an End city's ship or a stronghold's portal */
  int32_t rotation;       /* degrees clockwise, or -1 if the type has none */
  uint32_t flags;
  char variant[48]; /* a village's style, a bastion's kind and so on; or "" */
  uint64_t reserved[4];
} WildseedStructure;

/* The chunks in a box where a type, such as "village" or "stronghold", starts. */
WildseedStatus wildseed_structures_in(WildseedWorld world, const char* type, const WildseedChunkBox* box,
                                      WildseedChunkPos* chunks, size_t capacity, size_t* count);

enum { WILDSEED_MOST_NEAREST = 1000 };

/* Those within `radius` blocks of a block, nearest first: as many as fit, up to WILDSEED_MOST_NEAREST. */
WildseedStatus wildseed_nearest_structures(WildseedWorld world, const char* type, int32_t x, int32_t z, int32_t radius,
                                           WildseedChunkPos* chunks, size_t capacity, size_t* count);

/* For a chunk that one of the two functions above gave. */
WildseedStatus wildseed_describe_structure(WildseedWorld world, const char* type, int32_t chunk_x, int32_t chunk_z,
                                           WildseedStructure* structure);

/* ---- JSON operations ---- */

/* Answers the requests of `wildseed batch`. It keeps the last world that it was asked about. */
typedef struct WildseedEngine {
  uint64_t id;
} WildseedEngine;

typedef struct WildseedEngineDef {
  size_t size;
  int32_t threads; /* 0 for all processors */
} WildseedEngineDef;

WildseedStatus wildseed_engine_create(const WildseedEngineDef* def, WildseedEngine* engine);
WildseedStatus wildseed_engine_destroy(WildseedEngine engine);

/* The answer is one line of JSON. It lasts until this thread next asks any engine; after a failure it is null. */
WildseedStatus wildseed_ask(WildseedEngine engine, const char* request, const char** answer);

/* END DECLARATIONS */

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

/* These are compiled into your program, so that `size` is that of the struct as your program knows it. */
#define WILDSEED_DEFAULT_DEF(Def, name) \
  static inline Def name(void) {        \
    Def def;                            \
    memset(&def, 0, sizeof def);        \
    def.size = sizeof def;              \
    return def;                         \
  }
WILDSEED_DEFAULT_DEF(WildseedWorldDef, wildseed_default_world_def)
WILDSEED_DEFAULT_DEF(WildseedEngineDef, wildseed_default_engine_def)
#undef WILDSEED_DEFAULT_DEF

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size) */

#endif
