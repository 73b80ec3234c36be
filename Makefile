# worldpipe: `make help` lists the targets.

# BSD's make takes the first line for a rule, and stops at the second. GNU's sets a variable.
define for-bsd-make:
.error worldpipe needs GNU make; install gmake, and run that
endef
ifneq ($(filter 3.%,$(MAKE_VERSION)),)
$(error GNU make $(MAKE_VERSION) is too old; on macOS, `brew install make`, and run gmake)
endif

PREFIX = /usr/local
BUILD  = build
CFLAGS = -O3 -g

# SYSTEM=posix builds, even on Linux, what every other system gets; see lib/core/system.h.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null || echo "$$(uname -m)-$$(uname -s)" | tr A-Z a-z)
SYSTEM   = $(if $(findstring linux,$(MACHINE)),linux,posix)
FOR_APPLE = $(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE))

# Where packages go that the compiler does not look for by itself: Homebrew's, MacPorts', the BSDs'.
PACKAGES = $(if $(findstring linux,$(MACHINE)),,$(wildcard /opt/homebrew /opt/local /usr/local /usr/pkg))
HEADERS  = $(addprefix -isystem ,$(PACKAGES:%=%/include) \
               $(foreach top,$(or $(PACKAGES),/usr),$(top)/include/geotiff $(top)/include/libgeotiff))
IF_USED  = -Wl,$(if $(FOR_APPLE),-dead_strip_dylibs,--as-needed)

# Our constants are enums, and clang's -Wconversion would object to arithmetic on them.
ENUM_SUMS := $(if $(findstring clang,$(shell $(CC) --version 2>/dev/null)), \
                 -Wno-enum-float-conversion -Wno-enum-enum-conversion)

# These follow the caller's CFLAGS, so that nothing there can change a byte of any world.
EXACT    = -std=c11 -fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla \
           -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wundef$(ENUM_SUMS)
INCLUDES = -Ilib $(HEADERS) -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
LIBS     = $(PACKAGES:%=-L%/lib) $(IF_USED) $(foreach part,$(FOUND),$($(part).libs)) -lpng -lz -lm

# The same objects make the installed library, which a game may link into a shared one of its own.
EMBEDDED = -fPIC -fvisibility=hidden

# These libraries serve a program or two each, and the rest builds without them.
OPTIONAL           = libyaml libgeotiff libmicrohttpd
libyaml.headers    = yaml.h
libyaml.libs       = -lyaml
libyaml.sources    = cmd/maze/maze-preset.c lib/maze/preset.c
libgeotiff.headers = tiffio.h geotiff.h
libgeotiff.libs    = -lgeotiff -ltiff
libgeotiff.sources = cmd/convert/from-tiff.c cmd/convert/to-tiff.c lib/formats/geotiff/%
libmicrohttpd.headers = microhttpd.h
libmicrohttpd.libs    = -lmicrohttpd
libmicrohttpd.sources = cmd/studio/studio.c lib/studio/%

# `make deps` is about to install whatever is not there yet.
is_found = $(or $(filter deps,$(MAKECMDGOALS)),$(shell $(CC) $(INCLUDES) $(CPPFLAGS) \
               $($(1).headers:%=-include %) -E -xc /dev/null >/dev/null 2>&1 && echo yes))
FOUND    := $(foreach part,$(OPTIONAL),$(if $(call is_found,$(part)),$(part)))
MISSING  := $(filter-out $(FOUND),$(OPTIONAL))
LEFT_OUT := $(foreach part,$(MISSING),$($(part).sources))
programs_in = $(basename $(notdir $(filter cmd/%,$(1))))

# Two flags link in code that flushes denormals to zero, and no later flag takes that back.
tame    = $(filter-out -funsafe-math-optimizations,$(patsubst -Ofast,-O3,$(1)))
FLAGS   = $(call tame,$(CFLAGS)) $(EXACT) $(EMBEDDED) -pthread
COMPILE = $(CC) $(INCLUDES) $(CPPFLAGS) $(WARNINGS) $(FLAGS) -MMD -MP -c
LINK    = $(CC) $(call tame,$(LDFLAGS)) $(FLAGS)

# Each *.simd.c is compiled once for every vector width; see lib/core/simd.h.
SIMD_WIDTHS = 128 $(if $(filter x86_64% amd64%,$(MACHINE)),256 512)
SIMD_256    = -mavx2 -mbmi -mbmi2 -mpopcnt
SIMD_512    = $(SIMD_256) -mavx512f -mavx512bw -mavx512dq -mavx512vl -mprefer-vector-width=512

LIB_SOURCES  := $(filter-out $(LEFT_OUT) lib/core/system/%,$(sort $(wildcard lib/*/*.c lib/*/*/*.c)))
LIB_SOURCES  += lib/core/system/$(SYSTEM).c
SIMD_SOURCES := $(filter %.simd.c,$(LIB_SOURCES))
LIB_OBJECTS  := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %.simd.c,$(LIB_SOURCES))) \
                $(foreach w,$(SIMD_WIDTHS),$(SIMD_SOURCES:%.simd.c=$(BUILD)/obj/%.$(w).o))
LIBRARY      := $(BUILD)/internals.a
CMD_SOURCES  := $(filter-out $(LEFT_OUT),$(wildcard cmd/*/*.c))
CMD_SCRIPTS  := $(wildcard cmd/*/*.sh)
PROGRAMS     := $(addprefix $(BUILD)/bin/,$(basename $(notdir $(CMD_SOURCES) $(CMD_SCRIPTS))))
NOT_DATA      = \( -name npm -o -name __pycache__ -o -name build -o -name '*.egg-info' \) -prune
DATA         := $(patsubst share/%,$(BUILD)/share/worldpipe/%,$(shell find share $(NOT_DATA) -o -type f -print)) \
                $(BUILD)/share/worldpipe/web/map.bundle.js
LIBRARY_FILES = $(addprefix $(BUILD)/,include/worldpipe/worldpipe.h lib/libworldpipe.a \
                lib/pkgconfig/worldpipe.pc)
FRONT        := worldpipe beta-world civ-world maze-world orebound-world
STAGES       := $(filter-out $(FRONT),$(notdir $(PROGRAMS)))

# Installed, a stage's page is worldpipe-STAGE(1): names such as flow(1) are not ours to take.
page_name = $(if $(filter $(basename $(1)),$(STAGES)),worldpipe-)$(1)
page_path = $(BUILD)/share/man/man$(subst .,,$(suffix $(1)))/$(call page_name,$(1))
PAGES    := $(filter-out $(addsuffix .1,$(call programs_in,$(LEFT_OUT))),$(notdir $(wildcard man/*)))
MANUAL   := $(foreach page,$(PAGES),$(call page_path,$(page)))

VERSION      := $(shell sed -n 's/.*WORLDPIPE_VERSION "\(.*\)"/\1/p' lib/core/program.h)
WITH_PROGRAMS = PATH="$(abspath $(BUILD))/bin:$$PATH"

# Every core, unless -j says otherwise or one of the goals must have its turn alone.
ifeq ($(MAKELEVEL)$(filter clean uninstall bench,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || sysctl -n hw.ncpu)
endif

.PHONY: all deps demo studio install uninstall dist clean help FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS) $(DATA) $(MANUAL) $(LIBRARY_FILES) ## build every program into build/bin
	@$(foreach part,$(MISSING),echo >&2 'make: left out $(call programs_in,$($(part).sources)),' \
	    'for want of $($(part).headers); `make deps` installs $(part)';)

deps: ## install the compiler, libraries and Bats, if they are missing
	@CC='$(CC)' CPPFLAGS='$(HEADERS) $(CPPFLAGS)' .ci/deps

studio: ## set up all that the Studio needs, and open it; RECIPE=FILE opens that
	@CC='$(CC)' CPPFLAGS='$(HEADERS) $(CPPFLAGS)' .ci/deps npm
	@$(MAKE) -s all vendor
	@$(BUILD)/bin/studio $(RECIPE)

demo: all ## grow four worlds, and draw them in build/demo
	@$(WITH_PROGRAMS) examples/demo.sh $(BUILD)/demo

# Every link is relative, and programs find their data from where they are, so the tree can move.
# Installing starts by uninstalling, so that nothing of an older release lingers.
TOP         = "$(DESTDIR)$(PREFIX)"
LIBEXEC     = $(TOP)/libexec/worldpipe
COMPLETIONS = $(TOP)/share/bash-completion/completions

install: all ## install under PREFIX, inside DESTDIR if that is set
	@$(MAKE) -s uninstall
	@install -d $(TOP)/bin $(LIBEXEC) $(COMPLETIONS)
	@install -m 755 $(STAGES:%=$(BUILD)/bin/%) $(LIBEXEC)
	@install -m 755 $(FRONT:%=$(BUILD)/bin/%) $(TOP)/bin
	@for file in $(patsubst $(BUILD)/%,%,$(DATA) $(MANUAL) $(LIBRARY_FILES) \
	    $(wildcard $(VENDOR_FILES:%=$(VENDOR)/%))); do \
	    install -d $(TOP)/$${file%/*} && install -m 644 $(BUILD)/$$file $(TOP)/$$file || exit; done
	@ln -s $(FRONT:%=../../bin/%) $(LIBEXEC)
	@for name in $(FRONT); do \
	    ln -s ../../worldpipe/completion/worldpipe.bash $(COMPLETIONS)/$$name || exit; done
	@echo installed in $(TOP)"; try: worldpipe help"

uninstall: ## remove what install put there
	@rm -f $(FRONT:%=$(TOP)/bin/%) $(FRONT:%=$(COMPLETIONS)/%) \
	    $(FRONT:%=$(TOP)/share/man/man?/%.?) $(TOP)/share/man/man?/worldpipe-*.?
	@rm -f $(LIBRARY_FILES:$(BUILD)/%=$(TOP)/%)
	@rm -rf $(LIBEXEC) $(TOP)/share/worldpipe $(TOP)/include/worldpipe

RELEASE = worldpipe-$(VERSION)
SHIPPED = .ci $(wildcard .clang-* .flake8 .gitignore) Makefile README.md cmd examples lib man share tests

dist: ## pack the sources as build/worldpipe-VERSION.tar.gz
	@rm -rf $(BUILD)/dist && mkdir -p $(BUILD)/dist/$(RELEASE)
	@cp -RP $(SHIPPED) $(BUILD)/dist/$(RELEASE)
	@cd $(BUILD)/dist && COPYFILE_DISABLE=1 tar --numeric-owner -czf ../$(RELEASE).tar.gz $$( \
	    find $(RELEASE) \( -name __pycache__ -o -name '*.egg-info' -o -name build -path '*/share/*' \) \
	    -prune -o ! -type d -print | LC_ALL=C sort)
	@rm -rf $(BUILD)/dist
	@echo packed $(BUILD)/$(RELEASE).tar.gz

clean: ## remove everything built
	rm -rf $(BUILD)

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-16s %s\n", $$1, $$2 }' \
	    Makefile share/npm/npm.mk tests/checks.mk

# A stamp changes only when its text does: other flags recompile; other sources or libraries relink.
stamp = @mkdir -p $(@D); echo '$(1)' | cmp -s - $@ || echo '$(1)' >$@

# In `make -j deps demo`, nothing is compiled until the compiler is there.
$(BUILD)/flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	$(call stamp,$(COMPILE))

$(BUILD)/members: FORCE
	$(call stamp,$(LIB_OBJECTS) $(LINK) $(LIBS))

$(BUILD)/obj/%.o: %.c $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -o $@ $<

define simd_rule
$(BUILD)/obj/%.$(1).o: %.simd.c $(BUILD)/flags
	@mkdir -p $$(@D)
	$$(COMPILE) -DSIMD_BITS=$(1) $(SIMD_$(1)) -o $$@ $$<
endef
$(foreach w,$(SIMD_WIDTHS),$(eval $(call simd_rule,$(w))))

# Objects of two folders may share a name, so they are appended: `ar r` would keep only one.
$(LIBRARY): $(LIB_OBJECTS) $(BUILD)/members
	@rm -f $@
	@$(AR) -qc $@ $(LIB_OBJECTS) && $(AR) -s $@

define program_rules
$(BUILD)/bin/%: $(BUILD)/obj/$(1)%.o $(LIBRARY)
	@mkdir -p $$(@D)
	$$(LINK) -o $$@ $$^ $$(LIBS)

$(BUILD)/bin/%: $(1)%.sh
	@mkdir -p $$(@D)
	install -m 755 $$< $$@
endef
$(foreach folder,$(sort $(dir $(CMD_SOURCES) $(CMD_SCRIPTS))),$(eval $(call program_rules,$(folder))))

$(BUILD)/share/worldpipe/%: share/%
	@mkdir -p $(@D)
	cp $< $@

# A browser loads no module from a disk, so to-web's are joined into one plain script.
$(BUILD)/share/worldpipe/web/map.bundle.js: share/studio/dom.js $(sort $(wildcard share/studio/map/*.js)) share/web/page.js
	@mkdir -p $(@D)
	@sed '/^import .*;$$/d; s/^export //' $^ >$@

define page_rule
$(call page_path,$(1)): man/$(1)
	@mkdir -p $$(@D)
	@sed -E 's/^\.Xr ($$(subst $$() ,|,$$(STAGES))) 1/.Xr worldpipe-\1 1/' $$< >$$@
endef
$(foreach page,$(PAGES),$(eval $(call page_rule,$(page))))

include lib/worldpipe/library.mk share/npm/npm.mk tests/checks.mk

-include $(LIB_OBJECTS:.o=.d) $(CMD_SOURCES:%.c=$(BUILD)/obj/%.d)
