# Walks, runs, jumps and flies. Speeds are in metres a second.
extends CharacterBody3D

const WALK_SPEED = 5.0
const FLY_SPEED = 30.0
const RUN_FACTOR = 3.0
const JUMP_SPEED = 7.2 # clears one block
const GRAVITY = 20.0
const LOST_SPEED = 100.0 # a fall this fast has left the world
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


func _ready():
	for action in KEYS:
		if not InputMap.has_action(action):
			add_action(action)
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	go_to_start()


func add_action(action):
	InputMap.add_action(action)
	for key in KEYS[action]:
		var event = InputEventKey.new()
		event.physical_keycode = key
		InputMap.action_add_event(action, event)


func go_to_start():
	global_transform = $"../World/spawn".global_transform.translated(Vector3.UP * 0.15)
	velocity = Vector3.ZERO


func _unhandled_input(event):
	if event is InputEventMouseMotion and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		var turn = -event.relative * RADIANS_PER_PIXEL
		rotate_y(turn.x)
		$Eye.rotation.x = clamp($Eye.rotation.x + turn.y, -1.5, 1.5)
	elif event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed("fly"):
		is_flying = not is_flying


func _physics_process(delta):
	var keys = Input.get_vector("left", "right", "forward", "back")
	var way = Vector3(keys.x, 0, keys.y) * (RUN_FACTOR if Input.is_action_pressed("run") else 1.0)
	if is_flying:
		way.y = Input.get_action_strength("jump")
		velocity = $Eye.global_basis * way * FLY_SPEED
	else:
		var jumps = is_on_floor() and Input.is_action_pressed("jump")
		var rise = JUMP_SPEED if jumps else velocity.y - GRAVITY * delta
		velocity = basis * way * WALK_SPEED + Vector3.UP * rise
		if rise < -LOST_SPEED:
			go_to_start()
	move_and_slide()
