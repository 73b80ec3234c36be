#!/usr/bin/env bats
# Scenes in Khronos's validator, three.js and Godot 3.

load ../helpers
load ../grids

# That a texture's side is not a power of two is no warning, and matters only to WebGL 1.
validate() {
    node -e 'require("gltf-validator")
        .validateBytes(require("fs").readFileSync(0), {ignoredIssues: ["IMAGE_NPOT_DIMENSIONS"]})
        .then(report => console.log(JSON.stringify(report.issues.messages)))'
}

# walk: standard input is a world. The editor imports its project, and does not quit by itself.
walk() {
    export HOME=$PWD
    to-engine --engine godot3 game
    godot3-server --path game -e >import.log 2>&1 3>&- &
    local editor=$!
    for _ in $(seq 600); do
        compgen -G 'game/.import/world.glb-*.md5' >/dev/null && break
        sleep 0.2
    done
    kill -9 $editor
    wait $editor 2>/dev/null || true
    timeout 120 godot3-server --fixed-fps 60 --path game -s "$TESTS/consumers/walk.gd" >walk.log 2>&1
    grep -e '^at ' -e 'SCRIPT ERROR' walk.log | xargs
}

@test "the glTF validator has nothing to say of our scenes" {
    same "$(isle '"\%0A%FF' | to-glb --scene | validate)" '[]'
    same "$(orebound-world --seed 7 --preview | to-glb --scene | validate)" '[]'
    same "$(hills 300x257 | to-glb --scene --error 0 | validate)" '[]'
    same "$(grid 4x3 1 nan 3 4 5 6 7 8 nan 9e6 1 2 | to-glb --scene | validate)" '[]'
    same "$(maze-grow --seed 1 | maze-route | maze-build --roof --ceiling glass | to-glb --scene | validate)" '[]'
    same "$(beta-world --seed gargamel --size 2x2 | to-glb --scene | validate)" '[]'
}

@test "in three.js, a ray from above meets the front of the ground at the start" {
    for world in 'orebound-world --preview' 'beta-world --size 2x2' maze-world; do
        $world --seed 7 | to-glb --scene >scene.glb
        same "$(node --input-type=module -e '
            import {readFileSync} from "fs"
            const folder = process.env.BUILD + "/node-tools/node_modules/three/"
            const {Raycaster, Texture, Vector3} = await import(folder + "build/three.module.js")
            const {GLTFLoader} = await import(folder + "examples/jsm/loaders/GLTFLoader.js")
            const {scene} = await new GLTFLoader()
                .register(() => ({name: "no images", loadTexture: async () => new Texture()}))
                .parseAsync(new Uint8Array(readFileSync("scene.glb")).buffer, "")
            const eye = scene.getObjectByName("spawn").position.clone().add(new Vector3(0.01, 1.5, 0))
            scene.updateMatrixWorld()
            console.log(new Raycaster(eye, new Vector3(0, -1, 0)).intersectObject(scene)[0].distance.toFixed(1))')" 1.5
    done
}

@test "in Godot 3 the player lands in a maze's entrance, walks in, and is stopped by a wall" {
    same "$(maze-grow --seed 1 --size 2x2 | maze-route --entrance 0,1,S --exit 1,1,S |
        maze-build --roof --path-width 1 | walk)" 'at 1.5 1.0 3.5 standing at 1.5 1.0 1.4 standing'
}

# The ground is 7 m high, but for a gully across the way.
@test "in Godot 3 the player lands on a heightmap, crosses a bridge, and is stopped by two trunks" {
    {
        printf '%s\n' 'set drop 15,35' 'about height cell=10' 'grid height f32 3x5 +60'
        floats 7 7 7 7 7 7 -50 -50 -50 7 7 7 7 7 7
        echo 'table bridges 1 x0:f32 z0:f32 x1:f32 z1:f32 y:f32 width:f32 +24'
        floats 15 35 15 15 7 5
        echo 'table trees 2 x:f32 z:f32 +16'
        floats 14.5 10 15.5 10
    } | stream >gully.wp
    same "$(walk <gully.wp)" 'at 15.0 7.0 35.0 standing at 15.0 7.0 10.6 standing'
    same "$(grep '^jumps' walk.log)" 'jumps 1.4' # over a block
}
