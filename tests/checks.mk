# The targets that test, lint and measure. Included by the Makefile.

UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_TESTS   := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/tests/%)
RUN_TESTS     = $(WITH_PROGRAMS) tests/run $(BUILD)

.PHONY: test goldens test-consumers test-slow lint format

test: all $(UNIT_TESTS) ## run the quick tests; ONLY='civ maze' picks suites by their first letters
	@$(RUN_TESTS) $(ONLY)

goldens: all $(UNIT_TESTS) ## rewrite tests/golden from the programs as they are
	@GOLDENS=write $(RUN_TESTS) $(ONLY)

test-consumers: all ## have other people's programs read our files; needs tests/consumers/*.apt
	@tests/tools/npm-packages $(BUILD)/npm
	@NODE_PATH="$(abspath $(BUILD))/npm/node_modules" $(RUN_TESTS) consumers/$(ONLY)

test-slow: all ## run the long tests, such as the survey of 500 islands
	@$(RUN_TESTS) slow/$(ONLY)

lint: ## run clang-format, clang-tidy, shellcheck and mandoc; FILES=... picks files
	@COMPILE_FLAGS='$(INCLUDES) $(EXACT) $(WARNINGS)' tests/tools/lint $(FILES)

format: ## lay out the C sources
	@find cmd lib tests examples -name '*.[ch]' -exec clang-format -i {} +

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS)

-include $(wildcard $(BUILD)/obj/tests/*/*.d)
