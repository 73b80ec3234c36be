"""Renders a scene in Blender; see scene.sh.

usage: blender -b -P scene.py -- SCENE.glb PICTURE.png EYE TARGET WIDTH SAMPLES
EYE and TARGET are X,Y,Z in the scene's own metres.
"""

import sys

import bpy  # type: ignore
import numpy
from mathutils import Vector  # type: ignore

HORIZON = (0.62, 0.76, 0.92, 1)
ZENITH = (0.16, 0.36, 0.80, 1)


def place(text: str) -> Vector:
    """Blender's z is up, and its y runs north."""
    x, y, z = map(float, text.split(","))
    return Vector((x, -z, y))


def add_sky() -> None:
    world = bpy.context.scene.world = bpy.data.worlds.new("sky")
    world.use_nodes = True
    nodes, links = world.node_tree.nodes, world.node_tree.links
    direction = nodes.new("ShaderNodeTexCoord")
    axes = nodes.new("ShaderNodeSeparateXYZ")
    ramp = nodes.new("ShaderNodeValToRGB")
    low, high = ramp.color_ramp.elements
    low.color, high.color, high.position = HORIZON, ZENITH, 0.35
    links.new(direction.outputs["Generated"], axes.inputs[0])
    links.new(axes.outputs["Z"], ramp.inputs[0])
    links.new(ramp.outputs[0], nodes["Background"].inputs[0])
    world.cycles.sampling_method = "NONE"

    bpy.ops.object.light_add(type="SUN", rotation=(0.92, 0, -0.7))
    bpy.context.object.data.energy = 5
    bpy.context.object.data.color = (1, 0.9, 0.72)


def add_camera(eye: Vector, target: Vector) -> None:
    turn = (target - eye).to_track_quat("-Z", "Y").to_euler()
    bpy.ops.object.camera_add(location=eye, rotation=turn)
    camera = bpy.context.scene.camera = bpy.context.object
    camera.data.lens = 30
    camera.data.clip_end = 50000


def render(path: str, width: int, samples: int) -> None:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.cycles.samples = samples
    scene.cycles.diffuse_bounces = scene.cycles.glossy_bounces = 0
    scene.cycles.use_denoising = False
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = width, width * 9 // 20
    scene.render.dither_intensity = 0
    scene.render.filepath = path
    bpy.ops.render.render(write_still=True)


def main() -> None:
    source, picture, eye, target, width, samples = sys.argv[-6:]
    setattr(numpy, "bool", bool)  # Blender 3.4's importer uses this old name
    bpy.ops.wm.read_factory_settings(use_empty=True)
    add_sky()
    add_camera(place(eye), place(target))
    bpy.ops.import_scene.gltf(filepath=source)
    render(picture, int(width), int(samples))


main()
