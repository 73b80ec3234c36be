"""A stage of your own: raises a volcano in the middle of a heightmap. See worldpipe-python(3)."""
import numpy as np
import worldpipe

for world in worldpipe.filter():
    if "height" in world:
        depth, width = world["height"].shape
        z, x = np.ogrid[:depth, :width]
        reach = np.hypot(x / width - 0.5, z / depth - 0.5) / 0.36
        cone = np.minimum(130 * np.maximum(1 - reach, 0) ** 2, 55 + 1100 * reach**2)  # and a bowl
        world["height"] = world["height"] * np.minimum(0.6 + reach, 1) + cone
