# A puzzle book to print: mazes from easy to hard, and then their solutions. Needs rsvg-convert.
#
#     make -j SEED=7

SEED  = 2026
PAGES = 1 2 3 4 5 6 7 8

# Each page's title, size and complexity.
page.1 = Warm-up    9x12  0.2
page.2 = Easy       12x16 0.3
page.3 = Gentle     15x20 0.4
page.4 = Tricky     21x28 0.6
page.5 = Tough      27x36 0.7
page.6 = Hard       33x44 0.8
page.7 = Fiendish   42x56 0.9
page.8 = Monstrous  54x72 0.9

define page_rules
pages/$(1).pipeline = maze-world --seed $(SEED)$(1) --size $(word 2,$(page.$(1))) \
    --complexity $(word 3,$(page.$(1))) --entrance north --exit south --until maze-route
pages/$(1).svg.options        = --title '$(1): $(word 1,$(page.$(1)))'
pages/$(1).solved.svg.options = --title 'Solution $(1)' --route
endef
$(foreach number,$(PAGES),$(eval $(call page_rules,$(number))))

book.pdf: $(PAGES:%=pages/%.svg) $(PAGES:%=pages/%.solved.svg)
	rsvg-convert --format pdf --output $@ --page-width 210mm --page-height 297mm \
	    --left 10mm --top 15mm $^

clean:
	rm -rf book.pdf pages .worldpipe

.PHONY: clean
include $(shell worldpipe makefile)
