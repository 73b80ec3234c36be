# Finishes the scene as it starts: swaps in your models, makes trunks solid and roughens the ground.
extends Node3D

## A kind's name, such as "oak", and the mesh to draw in its place.
@export var models = {}

var trunk = CylinderShape3D.new()
var grain = make_grain()


func _ready():
	trunk.radius = 0.4
	trunk.height = 10.0
	for node in find_children("*", "MeshInstance3D", true, false):
		var kind = node.name.rsplit("-", true, 1)[0]
		if kind in models:
			node.mesh = models[kind]
		if node.get_parent().name.begins_with("trees"):
			add_trunk(node)
		elif node.get_parent().name == "ground":
			roughen(node.mesh.surface_get_material(0))


# The trees of a tile share one body.
func add_trunk(tree):
	var tile = tree.get_parent()
	if not tile.has_meta("body"):
		tile.set_meta("body", StaticBody3D.new())
		tile.add_child.call_deferred(tile.get_meta("body"))
	var body = tile.get_meta("body")
	var holder = body.create_shape_owner(tree)
	body.shape_owner_add_shape(holder, trunk)
	body.shape_owner_set_transform(holder, Transform3D(Basis(), tree.position))


# The ground's own texture has one texel for each cell, which is smooth from close by.
func roughen(material):
	material.detail_enabled = true
	material.detail_albedo = grain
	material.detail_blend_mode = BaseMaterial3D.BLEND_MODE_MUL
	material.detail_uv_layer = BaseMaterial3D.DETAIL_UV_2
	material.texture_repeat = true
	material.uv2_triplanar = true
	material.uv2_scale = Vector3.ONE / 8


func make_grain():
	var noise = FastNoiseLite.new()
	noise.frequency = 0.05
	noise.fractal_gain = 0.9
	var image = noise.get_seamless_image(256, 256)
	image.convert(Image.FORMAT_RGB8)
	for y in image.get_height():
		for x in image.get_width():
			image.set_pixel(x, y, image.get_pixel(x, y).lightened(0.8))
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
