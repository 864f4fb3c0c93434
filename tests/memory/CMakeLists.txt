# The linker sends these calls, from the library and from the test, through scarcity.c.
foreach(function malloc calloc realloc free mmap munmap fopen opendir pthread_create)
  target_link_options(memory_exhaustion_test PRIVATE LINKER:--wrap=${function})
endforeach()
