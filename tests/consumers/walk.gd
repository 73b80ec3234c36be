# For Godot 3: lets the player land, holds W down, and says where the player was before and after.
# Then it presses Space, and says how high the jump was.
extends SceneTree


func report(player):
	var at = player.translation
	print("at %.1f %.1f %.1f %s" % [at.x, at.y, at.z, "standing" if player.is_on_floor() else "falling"])


func press(code):
	var key = InputEventKey.new()
	key.scancode = code
	key.pressed = true
	Input.parse_input_event(key)


func _initialize():
	var main = load("res://main.tscn").instance()
	root.add_child(main)
	var player = main.get_node("Player")
	for _frame in 60:
		yield(self, "physics_frame")
	report(player)

	press(KEY_W)
	for _frame in 360:
		yield(self, "physics_frame")
	report(player)

	var ground = player.translation.y
	var top = ground
	press(KEY_SPACE)
	for _frame in 40:
		yield(self, "physics_frame")
		top = max(top, player.translation.y)
	print("jumps %.1f" % (top - ground))
	quit()
