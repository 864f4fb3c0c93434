# A toolchain file: builds for 64-bit Arm with Debian's cross compiler, and runs tests under QEMU.
# tools/arm-libraries must have filled the folder `libraries` of the build.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)

# A trial compile reads this file again, in another folder but with the same environment.
get_property(is_trial GLOBAL PROPERTY IN_TRY_COMPILE)
if(is_trial)
  return()
endif()

set(arm_libraries ${CMAKE_BINARY_DIR}/libraries)
set(CMAKE_FIND_ROOT_PATH ${arm_libraries} /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_C_STANDARD_INCLUDE_DIRECTORIES ${arm_libraries}/usr/include
                                         ${arm_libraries}/usr/include/aarch64-linux-gnu)
set(ENV{PKG_CONFIG_LIBDIR} ${arm_libraries}/usr/lib/aarch64-linux-gnu/pkgconfig)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${arm_libraries})

# The emulated library starts the cross compiler, which runs natively, for its generated kernels.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L /usr/aarch64-linux-gnu -E TOPE_CC=${CMAKE_C_COMPILER})
