# LIBRARY_FILES: the library for other people's programs, laid out in $(BUILD) as it is installed.

# The wp_ functions are linked into one object with just what they need, and every other name is
# made local to it, so that none can clash with a user's. Apple's linker does that by itself.
OBJCOPY  = $(shell $(CC) -print-prog-name=objcopy)
LOCALIZE = $(if $(FOR_APPLE),:,$(OBJCOPY) --localize-hidden)

# The caller's flags may name the machine. Runtimes are for the final link, and gcc must be told to
# finish link-time optimisation here.
PARTIAL_FLAGS = $(filter-out -fsanitize% -fprofile% --coverage -pthread,$(FLAGS)) \
    $(if $(findstring -flto,$(FLAGS)),$(if $(shell $(CC) --version | grep clang),,-flinker-output=nolto-rel))

$(BUILD)/obj/worldpipe.o: $(filter $(BUILD)/obj/lib/worldpipe/%,$(LIB_OBJECTS)) $(LIBRARY)
	$(CC) $(PARTIAL_FLAGS) -r -nostdlib -o $@ $^
	$(LOCALIZE) $@

$(BUILD)/lib/libworldpipe.a: $(BUILD)/obj/worldpipe.o
	@mkdir -p $(@D) && rm -f $@
	@$(AR) -qc $@ $< && $(AR) -s $@

$(BUILD)/include/worldpipe/worldpipe.h: lib/worldpipe/worldpipe.h
	@mkdir -p $(@D)
	@cp $< $@

$(BUILD)/lib/pkgconfig/worldpipe.pc: lib/worldpipe/worldpipe.pc.in lib/core/program.h
	@mkdir -p $(@D)
	@sed 's/@VERSION@/$(VERSION)/' $< >$@
