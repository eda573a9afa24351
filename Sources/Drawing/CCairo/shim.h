#if !__has_include(<cairo.h>)
#error "The headers of Cairo are missing. On Debian: apt-get install libcairo2-dev"
#endif

#include <cairo.h>
#include <pixman.h>
