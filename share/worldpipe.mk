# Rules for growing worlds with GNU make 4.2 or later; see worldpipe-make(7).
#
#     island.pipeline = orebound-world --seed ksdyfnwt
#     include $(shell worldpipe makefile)
#     all: island.png island.glb island.trees.tsv

WORLDPIPE       ?= worldpipe
WORLDPIPE_CACHE ?= .worldpipe

export PATH    := $(shell $(WORLDPIPE) path):$(PATH)
worldpipe.goal := $(.DEFAULT_GOAL)

.DELETE_ON_ERROR:
.SECONDEXPANSION:
.PHONY: worldpipe.force

worldpipe.quote = '$(subst ','\'',$(1))'

# Whole or not at all, even if make itself is killed.
worldpipe.write = { $(1); } >$@.part && mv $@.part $@ || { rm -f $@.part; false; }

# The words of a command that could be the names of files.
worldpipe.operands = $(subst <, ,$(subst =, ,$(1)))

# Streams: a file for each stage, which depends on that stage's command, on the stage before, and on
# any other world that the command names.

worldpipe.worlds  := $(patsubst %.pipeline,%,$(filter %.pipeline,$(.VARIABLES)))
worldpipe.streams := $(worldpipe.worlds:%=%.wp)

worldpipe.plan = $(shell PATH=$(call worldpipe.quote,$(PATH)); \
    sh "$$($(WORLDPIPE) share)/plan-stages.sh" $(WORLDPIPE_CACHE)/$(1) \
        $(call worldpipe.quote,$($(1).pipeline)) '$(worldpipe.streams)')$(if \
    $(filter 0,$(.SHELLSTATUS)),,$(error $(1).pipeline cannot be run))

define worldpipe.stage_rule
$(1).wp: $(1).sh $(worldpipe.previous) \
    $(filter $(worldpipe.streams),$(call worldpipe.operands,$(file <$(1).sh)))
	@printf '%s: ' $(2) && tail -n 1 $$<
	@$$(call worldpipe.write,sh $$< <$(or $(worldpipe.previous),/dev/null))
worldpipe.previous := $(1).wp
endef

define worldpipe.stream_rule
$(1).wp: $(worldpipe.previous) $(WORLDPIPE_CACHE)/$(1)/stages
	@$$(call worldpipe.write,cat $$<)
worldpipe.previous :=
endef

$(foreach world,$(worldpipe.worlds), \
    $(foreach stage,$(call worldpipe.plan,$(world)), \
        $(eval $(call worldpipe.stage_rule,$(WORLDPIPE_CACHE)/$(world)/$(stage),$(world).wp))) \
    $(eval $(call worldpipe.stream_rule,$(world))))

# Exports: WORLD.SUFFIX and WORLD.LABEL.SUFFIX are made from WORLD.wp, and made again when their
# command is no longer the one on record, or a file that their options name has changed.

worldpipe.words   = $(subst ., ,$(notdir $@))
worldpipe.stream  = $(patsubst ./%,%,$(dir $@))$(firstword $(worldpipe.words)).wp
worldpipe.label   = $(if $(word 3,$(worldpipe.words)),$(word 2,$(worldpipe.words)))
worldpipe.record  = $(WORLDPIPE_CACHE)/$@.command
worldpipe.command = $(worldpipe.to.$(1))$(if $($@.options), $($@.options))
worldpipe.saved   = $(subst $(worldpipe.newline),,$(file <$(worldpipe.record)))
worldpipe.differ  = $(subst [$(1)],,[$(2)])
worldpipe.needs   = $(worldpipe.stream) $(wildcard $(call worldpipe.operands,$($@.options))) \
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
$(eval $(call worldpipe.export,npy,to-npy))
$(eval $(call worldpipe.export,glb,to-glb))
$(eval $(call worldpipe.export,tmx,to-tmx))
$(eval $(call worldpipe.export,svg,to-svg))
$(eval $(call worldpipe.export,schem,to-schem))
$(eval $(call worldpipe.export,sav,to-freeciv))
$(eval $(call worldpipe.export,MAP,to-civmap))
$(eval $(call worldpipe.export,pack,pack))
$(foreach engine,unity unreal terrain3d, \
    $(eval $(call worldpipe.export,$(engine),to-engine --engine $(engine),fill)))

.DEFAULT_GOAL := $(worldpipe.goal)
