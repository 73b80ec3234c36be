# The targets that test, lint and measure. Included by the Makefile.

UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_TESTS   := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/tests/%)
RUN_TESTS     = $(WITH_PROGRAMS) BUILD="$(abspath $(BUILD))" tests/run

.PHONY: test test-stubs goldens test-consumers test-builds test-slow distcheck fuzz bench lint format

test: all $(UNIT_TESTS) ## run the quick tests; ONLY='civ maze' picks suites by their first letters
	@$(RUN_TESTS) $(ONLY)

STUBS := $(PROGRAMS:$(BUILD)/%=$(BUILD)/stubs/%)

test-stubs: $(STUBS) ## check that every quick test that runs a program fails if that does nothing
	@PATH="$(abspath $(BUILD))/stubs/bin:$$PATH" BUILD="$(abspath $(BUILD))/stubs" STUBS=yes \
	    tests/run $(ONLY)

$(STUBS): tests/stub
	@mkdir -p $(@D) && cp $< $@

goldens: all $(UNIT_TESTS) ## rewrite tests/golden from the programs as they are
	@GOLDENS=write $(RUN_TESTS) $(ONLY)

test-consumers: all vendor $(NODE_TOOLS)/installed ## have other people's programs read our files; needs tests/consumers/*.apt
	@tests/tools/npm-packages $(BUILD)/npm
	@NODE_PATH="$(abspath $(BUILD))/npm/node_modules:$(abspath $(NODE_TOOLS))/node_modules" \
	    $(RUN_TESTS) consumers/$(ONLY)

test-builds: all $(BUILD)/tests/library ## try other compilers, processors, shells and systems, and the sanitizers
	@$(RUN_TESTS) builds/$(ONLY)

distcheck: all dist ## build, test and install from the tarball, and from a clone
	@TARBALL="$(abspath $(BUILD))/$(RELEASE).tar.gz" $(RUN_TESTS) dist/

test-slow: all ## run the long tests, such as the survey of 500 islands
	@$(RUN_TESTS) slow/$(ONLY)

# The same programs, linked so that they time their own reading and writing of the stream.
CLOCKED := $(patsubst $(BUILD)/bin/%,$(BUILD)/bench/bin/%,$(PROGRAMS))
CLOCKED_CALLS = reader_head reader_tile writer_tile writer_end_world world_add_step parallel_for

bench: all $(BUILD)/bench/measure $(CLOCKED) ## measure speed and memory; see worldpipe-speed(7)
	@ln -sfn ../share $(BUILD)/bench/share
	@$(WITH_PROGRAMS) CXX='$(CXX)' tests/bench/run "$(abspath $(BUILD))/bench" $(ONLY)

$(BUILD)/bench/measure: $(BUILD)/obj/tests/bench/measure.o $(LIBRARY)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/bench/bin/%: $(BUILD)/bin/% $(BUILD)/obj/tests/bench/stream_clock.o
	@mkdir -p $(@D)
	@$(if $(filter %/$*.sh,$(CMD_SCRIPTS)),cp $< $@,$(LINK) -o $@ $(CLOCKED_CALLS:%=-Wl,--wrap=%) \
	    $(patsubst %.c,$(BUILD)/obj/%.o,$(filter %/$*.c,$(CMD_SOURCES))) $(word 2,$^) $(LIBRARY) $(LIBS))

FUZZ_SECONDS = 0
FUZZ_CFLAGS  = -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined,float-cast-overflow \
               -fno-sanitize-recover=all

fuzz: all ## fuzz each parser with libFuzzer: briefly and repeatably, or for FUZZ_SECONDS
	@$(MAKE) -s BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_CFLAGS)' $(BUILD)/fuzz/fuzzer
	@$(WITH_PROGRAMS) tests/fuzz/run "$(abspath $(BUILD))/fuzz" $(FUZZ_SECONDS) $(ONLY)

$(BUILD)/fuzzer: $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/fuzz/*.c)) $(LIBRARY)
	$(LINK) -fsanitize=fuzzer -Wl,--wrap=malloc,--wrap=free,--wrap=file_open,--wrap=fclose \
	    -o $@ $^ $(LIBS)

lint: $(NODE_TOOLS)/installed ## run every linter and type checker; FILES=... picks files
	@$(WITH_NODE) COMPILE_FLAGS='$(INCLUDES) $(EXACT) $(WARNINGS)' tests/tools/lint $(FILES)

format: $(NODE_TOOLS)/installed ## lay out the C sources and the pages
	@$(WITH_NODE) prettier --config share/npm/prettier.json --log-level warn --write \
	    'share/**/*.{js,css,html}' '{share,tests}/**/*.cjs'
	@find cmd lib tests examples \( -name '*.[ch]' -o -name '*.cpp' \) -exec clang-format -i {} +

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS)

-include $(wildcard $(BUILD)/obj/tests/*/*.d)
