#include "scene/godot.h"

#include "core/file.h"
#include "core/memory.h"

static const char *const file_names[] = {"project.godot", "main.tscn", "player.gd", "world.gd"};

static void copy_shared(struct folder *folder, const char *from, const char *name)
{
    struct text relative = {0}, contents = {0};
    char block[BUFSIZ];

    text_format(&relative, "%s/%s", from, name);
    char *path = file_shared_path(relative.bytes);
    FILE *file = file_open(path);
    for (size_t count; (count = file_read(file, path, block, sizeof block));)
        text_add_bytes(&contents, block, count);
    fclose(file);
    folder_add(folder, name, &contents);
    mem_free(path);
    text_free(&relative);
}

void godot_export(struct folder *folder, struct world *world, const struct scene_request *request,
                  int version)
{
    struct text scene = {0};

    scene_write(&scene, world, request);
    folder_add(folder, "world.glb", &scene);
    for (size_t i = 0; i < COUNT_OF(file_names); i++)
        copy_shared(folder, version == 3 ? "godot/3" : "godot/4", file_names[i]);
    copy_shared(folder, "godot", "README.txt");
}
