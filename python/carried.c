/* libtope-carried.so has no code. It depends on libcurl and libcrypto, so that a repaired wheel
 * carries them, and the tank finds them through it on a machine that lacks its own. */
const char tope_carried[] = "libcurl, libcrypto";
