/* What `make install` leaves, used as a program outside the project would. */
#include <string.h>

#include "support/support.h"

static const char *install(void) {
  const char *prefix = temp_path("prefix");
  expect_exit_of(0, WORDS("cmake", "--install", built_path("."), "--prefix", prefix));
  return prefix;
}

static const char *shell(const char *script, const char *first, const char *second) {
  return expect_exit_of(0, WORDS("bash", "-ec", script, "bash", first, second)).out;
}

static void skip_if_sanitized(void) {
  if (strstr(expect_exit_of(0, WORDS("readelf", "-d", tope_command())).out, "san.so")) skip();
}

TEST(pkg_config_links_each_library) {
  skip_if_sanitized();
  const char *script =
      "cd \"$1\"; export PKG_CONFIG_PATH=$(dirname $(find \"$PWD\" -name tope.pc))\n"
      "export LD_LIBRARY_PATH=$(pkg-config --variable=libdir tope)\n"
      "bin/tope compile \"$2/square.mlir\" -o m.tope\n"
      "cc -c \"$2/first_call.c\" $(pkg-config --cflags tope)\n"
      "for kind in '' --static; do\n"
      "  for package in tope tope-run; do\n"
      "    cc first_call.o $(pkg-config $kind --libs $package) -o first\n"
      "    ./first m.tope\n"
      "  done\n"
      "  rm -f \"$LD_LIBRARY_PATH\"/*.so*\n"
      "done\n";
  assert_string_equal(shell(script, install(), source_path("examples")),
                      "1 4 9 16\n1 4 9 16\n1 4 9 16\n1 4 9 16\n");
}

TEST(cmake_finds_the_package) {
  skip_if_sanitized();
  write_temp("CMakeLists.txt",
             "cmake_minimum_required(VERSION 3.18)\nproject(user C)\n"
             "find_package(tope " TOPE_VERSION
             " REQUIRED)\n"
             "add_executable(first ${EXAMPLES}/first_call.c)\n"
             "target_link_libraries(first tope::tope)\n"
             "get_target_property(exists tope::run LOCATION)\n");
  const char *script =
      "cd \"$1/..\"\n"
      "cmake -B build -DCMAKE_PREFIX_PATH=\"$1\" -DEXAMPLES=\"$2\" >&2\n"
      "cmake --build build >&2\n"
      "build/first \"$2/square.mlir\"\n";
  assert_string_equal(shell(script, install(), source_path("examples")), "1 4 9 16\n");
}

TEST(the_shared_library_is_versioned_and_exports_just_what_the_headers_declare) {
  const char *library = built_path("libtope.so");
  assert_contains(expect_exit_of(0, WORDS("readelf", "-d", library)).out, "[libtope.so.0]");
  const char *exported =
      shell("nm -D --defined-only \"$1\" | awk '$2 != \"A\" { print $3 }' | sort", library, "");
  const char *declared = shell(
      "cat \"$1\"/*.h | grep -v '^#' | tr '\\n' ' ' | grep -o 'TOPE_API [^(]*(' |"
      " sed 's/.*[ *]\\(.*\\)(/\\1@@TOPE_0/' | sort",
      source_path("include"), "");
  assert_contains(declared, "tope_call@@TOPE_0\n");
  assert_string_equal(exported, declared);
}

TEST(the_manual_page_and_the_completion_know_the_commands_and_flags) {
  const char *prefix = install();
  const char *page = read_whole(format_text("%s/share/man/man1/tope.1", prefix)).data;
  for (const char *const *part =
           WORDS(".SS tope compile", ".B \\-\\-target=", ".B TOPE_CC", ".B 3");
       *part; part++)
    assert_contains(page, *part);
  const char *script =
      ". \"$1/share/bash-completion/completions/tope\"\n"
      "COMP_WORDS=(\"$1/bin/tope\" $2); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
      "_tope; echo \"${COMPREPLY[@]}\"\n";
  assert_string_equal(shell(script, prefix, "comp"), "compile\n");
  assert_string_equal(shell(script, prefix, "compile --targ"), "--target\n");
  assert_string_equal(shell(script, prefix, "tank ve"), "verify\n");
}
