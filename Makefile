# worldpipe: `make help` lists the targets.

BUILD  = build
CFLAGS = -O3 -g

# These follow the caller's CFLAGS, so that nothing there can change a byte of any world.
EXACT    = -std=c11 -fno-fast-math -fno-unsafe-math-optimizations -ffp-contract=off \
           -fno-math-errno -fno-trapping-math
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla \
           -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef
INCLUDES = -Ilib -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
LIBS     = -Wl,--as-needed -lpng -lz -lyaml -lm

# -Ofast links in code that flushes denormals to zero, and no later flag takes that back.
FLAGS   = $(patsubst -Ofast,-O3,$(CFLAGS)) $(EXACT) -pthread
COMPILE = $(CC) $(INCLUDES) $(CPPFLAGS) $(WARNINGS) $(FLAGS) -MMD -MP -c
LINK    = $(CC) $(patsubst -Ofast,-O3,$(LDFLAGS)) $(FLAGS)

# Each *.simd.c is compiled once for every vector width; see lib/core/simd.h.
SIMD_WIDTHS = 128 $(if $(filter x86_64%,$(MACHINE)),256 512)
SIMD_256    = -mavx2 -mbmi -mbmi2 -mpopcnt
SIMD_512    = $(SIMD_256) -mavx512f -mavx512bw -mavx512dq -mavx512vl -mprefer-vector-width=512
MACHINE    := $(shell $(CC) -dumpmachine 2>/dev/null)

LIB_SOURCES  := $(sort $(wildcard lib/*/*.c lib/*/*/*.c))
SIMD_SOURCES := $(filter %.simd.c,$(LIB_SOURCES))
LIB_OBJECTS  := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %.simd.c,$(LIB_SOURCES))) \
                $(foreach w,$(SIMD_WIDTHS),$(SIMD_SOURCES:%.simd.c=$(BUILD)/obj/%.$(w).o))
LIBRARY      := $(BUILD)/libworldpipe.a
CMD_SOURCES  := $(wildcard cmd/*/*.c)
CMD_SCRIPTS  := $(wildcard cmd/*/*.sh)
PROGRAMS     := $(addprefix $(BUILD)/bin/,$(basename $(notdir $(CMD_SOURCES) $(CMD_SCRIPTS))))
DATA         := $(patsubst share/%,$(BUILD)/share/worldpipe/%,$(shell find share -type f))
UNIT_SOURCES := $(wildcard tests/unit/*.c)
UNIT_TESTS   := $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/tests/%)

WITH_PROGRAMS = PATH="$(abspath $(BUILD))/bin:$$PATH"

.PHONY: all deps test goldens lint format clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS) $(DATA) ## build every program into build/bin

deps: ## install the compiler, libraries and Bats, if they are missing
	@CC='$(CC)' tests/tools/deps

test: all $(UNIT_TESTS) ## run the tests; ONLY='civ maze' picks suites by the start of their names
	@$(WITH_PROGRAMS) tests/run $(BUILD) $(ONLY)

goldens: all $(UNIT_TESTS) ## rewrite tests/golden from the programs as they are
	@$(WITH_PROGRAMS) GOLDENS=write tests/run $(BUILD) $(ONLY)

lint: ## run the formatters' and linters' checks; FILES=... picks files
	@COMPILE_FLAGS='$(INCLUDES) $(EXACT) $(WARNINGS)' tests/tools/lint $(FILES)

format: ## lay out the C sources
	@find cmd lib tests examples -name '*.[ch]' -exec clang-format -i {} +

clean: ## remove everything built
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "%-12s %s\n", $$1, $$2 }'

# A stamp changes only when its text does: other flags recompile, a removed source relinks.
stamp = @mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@

# In `make -j deps demo`, nothing is compiled until the compiler is there.
$(BUILD)/flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	$(call stamp,$(COMPILE) $(LINK) $(LIBS))

$(BUILD)/members: FORCE
	$(call stamp,$(LIB_OBJECTS))

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -o $@ $<

define simd_rule
$(BUILD)/obj/%.$(1).o: %.simd.c $(BUILD)/flags
	@mkdir -p $$(@D)
	$$(COMPILE) -DSIMD_BITS=$(1) $(SIMD_$(1)) -o $$@ $$<
endef
$(foreach w,$(SIMD_WIDTHS),$(eval $(call simd_rule,$(w))))

$(LIBRARY): $(LIB_OBJECTS) $(BUILD)/members
	@rm -f $@
	@$(AR) qcs $@ $(LIB_OBJECTS)

define program_rules
$(BUILD)/bin/%: $(BUILD)/obj/$(1)%.o $(LIBRARY)
	@mkdir -p $$(@D)
	$$(LINK) -o $$@ $$^ $$(LIBS)

$(BUILD)/bin/%: $(1)%.sh
	@mkdir -p $$(@D)
	install -m 755 $$< $$@
endef
$(foreach folder,$(sort $(dir $(CMD_SOURCES) $(CMD_SCRIPTS))),$(eval $(call program_rules,$(folder))))

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(LIBRARY)
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(LIBS)

$(BUILD)/share/worldpipe/%: share/%
	@mkdir -p $(@D)
	cp $< $@

-include $(LIB_OBJECTS:.o=.d) $(patsubst %.c,$(BUILD)/obj/%.d,$(CMD_SOURCES) $(UNIT_SOURCES))
