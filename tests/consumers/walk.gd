# For Godot 3: lets the player land, holds W down, and says where the player was before and after.
extends SceneTree


func report(player):
	var at = player.translation
	print("at %.1f %.1f %.1f %s" % [at.x, at.y, at.z, "standing" if player.is_on_floor() else "falling"])


func _initialize():
	var main = load("res://main.tscn").instance()
	root.add_child(main)
	for _frame in 60:
		yield(self, "physics_frame")
	report(main.get_node("Player"))

	var key = InputEventKey.new()
	key.scancode = KEY_W
	key.pressed = true
	Input.parse_input_event(key)
	for _frame in 360:
		yield(self, "physics_frame")
	report(main.get_node("Player"))
	quit()
