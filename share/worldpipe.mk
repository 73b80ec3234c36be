# Rules for growing worlds with GNU make 4.2 or later; see worldpipe-make(7).
#
#     island.pipeline = orebound-world --seed ksdyfnwt
#     include $(shell worldpipe makefile)
#     all: island.png island.glb island.trees.tsv

ifneq ($(filter 3.% 4.0 4.1,$(MAKE_VERSION)),)
$(error worldpipe.mk needs GNU make 4.2 or later, not $(MAKE_VERSION); on macOS, use Homebrew's gmake)
endif

WORLDPIPE       ?= worldpipe
WORLDPIPE_CACHE ?= .worldpipe

export PATH    := $(shell $(WORLDPIPE) path):$(PATH)
worldpipe.goal := $(.DEFAULT_GOAL)

.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: worldpipe.force

worldpipe.quote = '$(subst ','\'',$(1))'

# Whole or not at all, even if make itself is killed.
worldpipe.write = stage-cache --export -- $(call worldpipe.quote,$(1)) $@

# Whether make was given that one-letter flag.
worldpipe.flag = $(findstring $(1),$(firstword -$(MAKEFLAGS)))

# Where a target's records are kept. One from a folder above is still kept inside the cache.
worldpipe.place = $(WORLDPIPE_CACHE)/$(subst ../,up/,$(1))

# worldpipe.stages,PIPELINE,WORLD: the command that looks after a world; see stage-cache(1).
worldpipe.stages = stage-cache --cache $(call worldpipe.place,$(2)) \
    $(call worldpipe.quote,$(1)) $(2).wp
worldpipe.ask = $(shell PATH=$(call worldpipe.quote,$(PATH)); \
    $(call worldpipe.stages,$(1),$(2)) --inputs)

# worldpipe.depend,TARGET,FILES: one that is missing is made first if a rule can, or was only a word.
define worldpipe.depend
$(if $(strip $(2)),$(1)): $(wildcard $(2)) | $(filter-out $(wildcard $(2)),$(2))
$(filter-out $(wildcard $(2)),$(2)):
endef

# Streams. Reading the Makefile only asks questions: all work is left to the recipe, by when the
# files and programs that a pipeline names are up to date.

define worldpipe.stream_rule
worldpipe.inputs.$(1).wp := $(filter-out ! $(1).wp,$(2))
$$(eval $$(call worldpipe.depend,$(1).wp,$$(worldpipe.inputs.$(1).wp)))
$(1).wp: $(if $(filter !,$(2)),worldpipe.force)
	@mkdir -p $$(@D)
	@$$(if $$(call worldpipe.flag,n),+)$$(call worldpipe.stages,$$($(1).pipeline),$(1)) \
	    $$(if $$(call worldpipe.flag,n),--dry-run) $$(if $$(call worldpipe.flag,B),--all)
endef

$(foreach world,$(patsubst %.pipeline,%,$(filter %.pipeline,$(.VARIABLES))), \
    $(eval $(call worldpipe.stream_rule,$(world),$(call worldpipe.ask,$($(world).pipeline),$(world)))))

# Exports: WORLD.SUFFIX and WORLD.LABEL.SUFFIX are made from WORLD.wp, and made again when their
# command is no longer the one on record, or a file that their options name has changed. A file that
# the world is grown from is no export of it: a prerequisite that cannot be made rules that out.

worldpipe.words   = $(subst ., ,$(notdir $@))
worldpipe.stream  = $(patsubst ./%,%,$(dir $@))$(firstword $(worldpipe.words)).wp
worldpipe.label   = $(if $(word 3,$(worldpipe.words)),$(word 2,$(worldpipe.words)))
worldpipe.record  = $(call worldpipe.place,$@).command
worldpipe.command = $(worldpipe.to.$(1))$(if $($@.options), $($@.options))
worldpipe.saved   = $(subst $(worldpipe.newline),,$(file <$(worldpipe.record)))
worldpipe.differ  = $(subst [$(1)],,[$(2)])
worldpipe.needs   = $(worldpipe.stream) $(wildcard $(subst =, ,$($@.options))) \
    $(if $(filter $@,$(worldpipe.inputs.$(worldpipe.stream))),worldpipe.is-its-input) \
    $(if $(call worldpipe.differ,$(call worldpipe.command,$(1)),$(worldpipe.saved)),worldpipe.force)

define worldpipe.newline


endef

# As worldpipe.write, for a command that takes the name of a folder to make.
worldpipe.fill = rm -rf $@.part && $(1) $@.part && rm -rf $@ && mv $@.part $@

# worldpipe.export,SUFFIX,COMMAND[,fill]
define worldpipe.export
worldpipe.to.$(1) = $(2)
%.$(1): $$$$(call worldpipe.needs,$(1))
	@mkdir -p $$(dir $$(worldpipe.record)) && rm -f $$(worldpipe.record)
	@printf '%s: %s\n' $$@ $$(call worldpipe.quote,$$(call worldpipe.command,$(1)))
	@$$(call worldpipe.$(or $(3),write),$$(call worldpipe.command,$(1)) <$$<)
	@printf '%s\n' $$(call worldpipe.quote,$$(call worldpipe.command,$(1))) >$$(worldpipe.record)
endef

$(eval $(call worldpipe.export,png,grid-render))
$(eval $(call worldpipe.export,height.png,to-png))
$(eval $(call worldpipe.export,sum,grid-sum))
$(eval $(call worldpipe.export,tsv,to-tsv $$(worldpipe.label)))
$(eval $(call worldpipe.export,raw,to-raw $$(or $$(worldpipe.label),height)))
$(eval $(call worldpipe.export,asc,to-asc))
$(eval $(call worldpipe.export,tif,to-tiff --layer $$(or $$(worldpipe.label),height)))
$(eval $(call worldpipe.export,npy,to-npy))
$(eval $(call worldpipe.export,glb,to-glb))
$(eval $(call worldpipe.export,scene.glb,to-glb --scene))
$(eval $(call worldpipe.export,tmx,to-tmx))
$(eval $(call worldpipe.export,svg,to-svg))
$(eval $(call worldpipe.export,schem,to-schem))
$(eval $(call worldpipe.export,sav,to-freeciv))
$(eval $(call worldpipe.export,MAP,to-civmap))
$(eval $(call worldpipe.export,civsave,to-civsave,fill))
$(eval $(call worldpipe.export,pack,pack))
$(eval $(call worldpipe.export,web,to-web,fill))
$(foreach engine,godot godot3 unity unreal terrain3d, \
    $(eval $(call worldpipe.export,$(engine),to-engine --engine $(engine),fill)))

# To make, a .web is Pascal or TeX, and through those it would remake any file from a map.
%.p: %.web
%.tex: %.web

$(foreach target,$(patsubst %.options,%,$(filter %.options,$(.VARIABLES))), \
    $(eval $(call worldpipe.depend,$(target), \
        $(filter-out !,$(call worldpipe.ask,true $($(target).options),$(target))))))

.DEFAULT_GOAL := $(worldpipe.goal)
