# Finishes the scene as it starts: swaps in your models, makes things solid and roughens the ground.
extends Spatial

# A kind's name, such as "oak", and the mesh to draw in its place.
export var models = {}

var trunk = CylinderShape.new()
var grain = make_grain()


func _ready():
	trunk.radius = 0.4
	trunk.height = 10.0
	finish(self)


func finish(group):
	var body = StaticBody.new()
	for node in group.get_children():
		if not node is MeshInstance:
			finish(node)
			continue
		var kind = node.name.rsplit("-", true, 1)[0]
		var is_solid = node.mesh.resource_name.ends_with("-convcol")
		if kind in models:
			node.mesh = models[kind]
		if is_solid:
			add_shape(body, hull_of(node), node.translation)
		elif group.name.begins_with("trees"):
			add_shape(body, trunk, node.translation)
		elif group.name == "ground":
			roughen(node.mesh.surface_get_material(0))
	if body.get_shape_owners():
		group.add_child(body)
	else:
		body.free()


func hull_of(node):
	var hull = ConvexPolygonShape.new()
	var points = node.mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
	hull.points = Transform(node.transform.basis).xform(points)
	return hull


func add_shape(body, shape, place):
	var holder = body.create_shape_owner(body)
	body.shape_owner_add_shape(holder, shape)
	body.shape_owner_set_transform(holder, Transform(Basis(), place))


# The ground's own texture has one texel for each cell, which is smooth from close by.
func roughen(material):
	material.detail_enabled = true
	material.detail_albedo = grain
	material.detail_blend_mode = SpatialMaterial.BLEND_MODE_MUL
	material.detail_uv_layer = SpatialMaterial.DETAIL_UV_2
	material.uv2_triplanar = true
	material.uv2_scale = Vector3.ONE / 8


func make_grain():
	var noise = OpenSimplexNoise.new()
	noise.period = 16
	noise.octaves = 4
	noise.persistence = 0.9
	var image = noise.get_seamless_image(256)
	image.lock()
	for y in image.get_height():
		for x in image.get_width():
			image.set_pixel(x, y, image.get_pixel(x, y).lightened(0.75))
	image.unlock()
	var texture = ImageTexture.new()
	texture.create_from_image(image)
	return texture
