# CMake does the building; these are the short ways to ask for it.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
MAKEFLAGS += --no-print-directory

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all install tests test test-threads test-python test-arm test-torch wheel install-check demo examples tank-check gpu-check cuda-check fuzz bench lint format clean
.NOTPARALLEL:

all:
	@tools/install-packages build
	@$(configure)
	@$(compile) --target tope tope_shared tope_run_shared tope_run_static

install: all
	@$(compile) --target tope_manual
	@cmake --install $(BUILD) --prefix "$(PREFIX)"

tests:
	@tools/install-packages build demo test python
	@$(configure) -DTOPE_TESTS=ON
	@$(compile)

test: tests
	@tools/run-tests $(BUILD) --parallel $(JOBS) --label-exclude python $(ARGS)

# ThreadSanitizer needs a build of its own, and addresses that are not randomised.
threaded = runtime_pool api_calls api_dynamic api_donation api_interrupt kernels_models
test-threads: override BUILD := $(BUILD)-threads
test-threads:
	@tools/install-packages build demo test
	@$(configure) -DTOPE_TESTS=ON -DTOPE_SANITIZE=thread
	@$(compile) --target $(threaded:%=%_test)
	@for test in $(threaded); do setarch -R $(BUILD)/tests/$${test}_test || exit; done

# libFuzzer needs clang and a build of its own. Each target gets FUZZ_SECONDS of CPU time.
FUZZ_SECONDS ?= 600
FUZZ_COPIES ?= 10000
fuzz: tests
	@tools/install-packages fuzz
	@cmake -S . -B $(BUILD)-fuzz --log-level=WARNING -DCMAKE_C_COMPILER=clang -DTOPE_FUZZ=ON \
	  -DTOPE_SANITIZE=address,undefined $(CMAKE_FLAGS)
	@cmake --build $(BUILD)-fuzz --parallel $(JOBS) --target tope_fuzz
	@JOBS=$(JOBS) tests/fuzz/run $(BUILD)-fuzz $(FUZZ_SECONDS) $(ARGS)
	@TOPE_TEST_COPIES=$(FUZZ_COPIES) $(BUILD)/tests/fuzz_copies_test

test-python: all
	@tools/install-packages demo test python
	@tools/python-environment $(BUILD)/python-tests tests/requirements.txt
	@$(configure) -DTOPE_TESTS=ON -DTOPE_TEST_PYTHON="$(abspath $(BUILD))/python-tests/bin/python"
	@$(compile) --target tope_python
	@tools/run-tests $(BUILD) --parallel $(JOBS) --label-regex python $(ARGS)

# Installs PyTorch on first use, and downloads 2 GB of models.
test-torch: all
	@tools/install-packages python
	@$(compile) --target tope_python
	@TOPE_BUILD=$(BUILD) TOPE_COMMAND="$(abspath $(BUILD))/tope" bench/python -m pytest tests/python/with_torch $(ARGS)

wheel:
	@tools/install-packages build python
	@tools/make-wheel $(BUILD)

install-check: wheel
	@tools/check-installs $(BUILD)/wheels

# Emulation is slow, so by default these are only the tests of what differs on Arm.
ARM_TESTS ?= kernels_products_test kernels_sparse_test kernels_attention_test kernels_models_test \
             numerics_vector_functions_test
test-arm: override BUILD := $(BUILD)-arm
test-arm:
	@tools/install-packages build arm
	@tools/arm-libraries $(BUILD)/libraries
	@$(configure) -DTOPE_TESTS=ON -DCMAKE_TOOLCHAIN_FILE=cmake/aarch64.cmake
	@$(compile) --target $(ARM_TESTS)
	@QEMU_CPU=$${QEMU_CPU:-neoverse-n1} tools/run-tests $(BUILD) --parallel $(JOBS) \
	  --tests-regex "^($$(echo $(ARM_TESTS) | tr ' ' '|'))$$" $(ARGS)

demo:
	@tools/install-packages build
	@$(configure)
	@$(compile) --target tope tope_demo
	@TOPE_BUILD=$(BUILD) examples/demo/run

examples:
	@tools/install-packages build demo
	@$(configure)
	@$(compile) --target tope tope_demo tope_descend tope_embed tope_run_only tope_fine_tune tope_first_call tope_pretrain

# Downloads 2.3 GB into a cache of its own, and installs PyTorch on first use.
tank-check: examples
	@tools/install-packages python
	@TOPE_BUILD=$(BUILD) tank/check

# Needs an NVIDIA GPU, and installs PyTorch and JAX on first use.
gpu-check: tests
	@tools/gpu-check $(BUILD)

# What needs no GPU: the same suites on a mock, and each of their kernels under NVRTC.
cuda-check: tests
	@CUDA_HOME=$$(tools/find-cuda $(BUILD)/cuda) tools/gpu-check $(BUILD) --mock

wants_help = $(filter -h --help,$(ARGS))
bench: $(if $(wants_help),,all)
	@$(if $(wants_help),,tools/install-packages python)
	@TOPE_BUILD=$(BUILD) bench/run $(ARGS)

lint format:
	@tools/install-packages build demo test arm python lint
	@tools/python-environment $(BUILD)/python-lint tools/lint-requirements.txt
	@$(configure) -DTOPE_TESTS=ON
	@JOBS=$(JOBS) tools/lint $(BUILD) $(if $(filter format,$@),--format)

clean:
	rm -rf $(BUILD) $(BUILD)-sanitized $(BUILD)-threads $(BUILD)-arm $(BUILD)-fuzz
