# Walks, runs, jumps and flies. Speeds are in metres a second.
extends KinematicBody

const WALK_SPEED = 5.0
const FLY_SPEED = 30.0
const RUN_FACTOR = 3.0
const JUMP_SPEED = 7.2 # clears one block
const GRAVITY = 20.0
const LOST_SPEED = 100.0 # a fall this fast has left the world
const MAX_SLOPE = 0.96 # radians
const RADIANS_PER_PIXEL = 0.0025
const KEYS = {
	"forward": [KEY_W, KEY_UP],
	"back": [KEY_S, KEY_DOWN],
	"left": [KEY_A, KEY_LEFT],
	"right": [KEY_D, KEY_RIGHT],
	"run": [KEY_SHIFT],
	"jump": [KEY_SPACE],
	"fly": [KEY_F],
}

var is_flying = false
var velocity = Vector3.ZERO


func _ready():
	for action in KEYS:
		if not InputMap.has_action(action):
			add_action(action)
	Input.set_mouse_mode(Input.MOUSE_MODE_CAPTURED)
	go_to_start()


func add_action(action):
	InputMap.add_action(action)
	for key in KEYS[action]:
		var event = InputEventKey.new()
		event.scancode = key
		InputMap.action_add_event(action, event)


func go_to_start():
	global_transform = $"../World/spawn".global_transform.translated(Vector3.UP * 0.15)
	velocity = Vector3.ZERO


func _unhandled_input(event):
	if event is InputEventMouseMotion and Input.get_mouse_mode() == Input.MOUSE_MODE_CAPTURED:
		var turn = -event.relative * RADIANS_PER_PIXEL
		rotate_y(turn.x)
		$Eye.rotation.x = clamp($Eye.rotation.x + turn.y, -1.5, 1.5)
	elif event is InputEventMouseButton:
		Input.set_mouse_mode(Input.MOUSE_MODE_CAPTURED)
	elif event.is_action_pressed("ui_cancel"):
		Input.set_mouse_mode(Input.MOUSE_MODE_VISIBLE)
	elif event.is_action_pressed("fly"):
		is_flying = not is_flying


func axis(less, more):
	return Input.get_action_strength(more) - Input.get_action_strength(less)


func _physics_process(delta):
	var way = Vector3(axis("left", "right"), 0, axis("forward", "back")).normalized()
	way *= RUN_FACTOR if Input.is_action_pressed("run") else 1.0
	if is_flying:
		way.y = Input.get_action_strength("jump")
		velocity = $Eye.global_transform.basis * way * FLY_SPEED
	else:
		var rise = velocity.y - GRAVITY * delta
		if is_on_floor():
			rise = JUMP_SPEED if Input.is_action_pressed("jump") else -GRAVITY * delta
		velocity = transform.basis * way * WALK_SPEED + Vector3.UP * rise
		if rise < -LOST_SPEED:
			go_to_start()
	var snap = Vector3.ZERO if is_flying or velocity.y > 0 else Vector3.DOWN * 0.4
	velocity = move_and_slide_with_snap(velocity, snap, Vector3.UP, true, 4, MAX_SLOPE)
