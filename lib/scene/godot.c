#include "scene/godot.h"

#include "core/memory.h"

static const char *const file_names[] = {"project.godot", "main.tscn", "player.gd", "world.gd"};

void godot_export(struct folder *folder, struct world *world, const struct scene_request *request,
                  int version)
{
    struct text scene = {0}, shared = {0};

    scene_write(&scene, world, request);
    folder_add(folder, "world.glb", &scene);
    for (size_t i = 0; i < COUNT_OF(file_names); i++) {
        text_format(&shared, "godot/%d/%s", version, file_names[i]);
        folder_add_shared(folder, file_names[i], shared.bytes);
        text_free(&shared);
    }
    folder_add_shared(folder, "README.txt", "godot/README.txt");
}
