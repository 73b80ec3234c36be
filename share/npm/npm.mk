# What the pages take from npm. Included by the Makefile; nothing in `all` or `test` needs it.

VENDOR       = $(BUILD)/share/worldpipe/studio/vendor
VENDOR_FILES = three/LICENSE three/build/three.core.js three/build/three.module.js \
               $(addprefix three/examples/jsm/,controls/OrbitControls.js loaders/GLTFLoader.js \
                   utils/BufferGeometryUtils.js utils/SkeletonUtils.js) \
               leaflet/LICENSE leaflet/dist/leaflet.css leaflet/dist/leaflet.js

# tsconfig.json names this folder, so it does not follow BUILD.
NODE_TOOLS = build/node-tools
WITH_NODE  = PATH="$(abspath $(NODE_TOOLS))/node_modules/.bin:$$PATH" \
             NODE_PATH="$(abspath $(NODE_TOOLS))/node_modules"
NPM_LISTS  = share/npm/package.json share/npm/package-lock.json

npm_install = @mkdir -p $(@D) && cp $(NPM_LISTS) $(@D) && \
    npm ci --loglevel=error --no-audit --no-fund --ignore-scripts --prefix $(@D) $(1) >/dev/null && touch $@

.PHONY: vendor

vendor: $(VENDOR_FILES:%=$(VENDOR)/%) ## fetch three.js and Leaflet with npm, for the Studio and to-web

$(BUILD)/node-libraries/installed: $(NPM_LISTS)
	$(call npm_install,--omit=dev)

$(NODE_TOOLS)/installed: $(NPM_LISTS)
	$(call npm_install,--include=dev)

# A browser knows no package by name, so three's add-ons are given its path.
$(VENDOR)/%: $(BUILD)/node-libraries/installed
	@mkdir -p $(@D)
	@sed "s,^} from 'three';,} from '../../../build/three.module.js';," $(<D)/node_modules/$* >$@
