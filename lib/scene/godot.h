/* A Godot project in which to walk about a world's scene. */
#ifndef SCENE_GODOT_H
#define SCENE_GODOT_H

#include "export/folder.h"
#include "scene/scene.h"

/* Adds the scene, and the files of share/godot for that major version: 3 or 4. */
void godot_export(struct folder *folder, struct world *world, const struct scene_request *request,
                  int version);

#endif
